"""A visitor's own predictions file, from its bytes to scored cases. Nothing here draws."""
