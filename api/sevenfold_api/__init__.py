"""Sevenfold's service and command line. Their interfaces are HTTP and the shell, not Python."""

__all__: list[str] = []
