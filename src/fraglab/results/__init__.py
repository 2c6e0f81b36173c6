"""A study's archives and tables on disk."""
