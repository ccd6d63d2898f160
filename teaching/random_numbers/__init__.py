"""Everything in an exercise that a seed decides."""
