"""The pages, drawn by the server."""
