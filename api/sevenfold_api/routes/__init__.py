"""The routes. Each function's name is its operation id, which generated clients rely on."""
