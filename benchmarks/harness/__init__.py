"""A server and a browser, for the benchmarks and the tests alike."""
