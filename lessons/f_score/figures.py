# Three thresholds are compared on your shift. Each is the best by one of F2, F1 and F0.5.
COMPARED = (40, 55, 70)
