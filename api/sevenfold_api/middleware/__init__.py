"""What a request passes before it reaches a route. `app.create_app` gives the order."""
