"""What a request passes before it reaches a route, outermost first: watch, site, packs, gate."""
