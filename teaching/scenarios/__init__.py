"""Scenarios: a story's words, and scored cases that fit the story."""
