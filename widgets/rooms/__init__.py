"""Live class votes. Browsers talk to plain HTTP routes, so a vote reruns no page."""
