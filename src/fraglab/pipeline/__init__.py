"""The workflow's steps, and what keeps a study's folder consistent."""
