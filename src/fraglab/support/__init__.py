"""Errors, paths, files and the freshness of the compiled core."""
