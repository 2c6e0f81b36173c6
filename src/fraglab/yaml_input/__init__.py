"""Reading the YAML that people write: bytes to text, text to values, faults to messages."""
