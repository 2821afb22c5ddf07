"""The service's benchmark. Run it with `python -m bench.service`."""
