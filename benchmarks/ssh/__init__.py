"""The parts of `benchmarks.ssh_load`."""
