"""Every kind of question, and how its answers are marked."""
