"""Where runs are stored, under which keys, and in which jobs they are made."""
