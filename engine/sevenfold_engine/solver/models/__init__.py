"""One compact model for each family of games."""
