"""The server: the HTTP API, the WebSocket push and the pages."""
