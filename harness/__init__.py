"""Starts servers and browsers for the tests, the benchmarks and the scripts."""
