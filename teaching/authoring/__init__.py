"""Lessons and exercises, read from the files that an author writes."""
