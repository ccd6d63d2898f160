"""Sentences, numbers and formulas, as a learner reads them."""
