"""Reading the YAML that people write: bytes to values, and faults to messages."""
