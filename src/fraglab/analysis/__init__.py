"""The names that the notebooks of version 1.0.0 import. Users have copied those notebooks."""
