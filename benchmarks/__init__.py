"""Speed measurements, one module each: `python -m benchmarks [name ...]`."""
