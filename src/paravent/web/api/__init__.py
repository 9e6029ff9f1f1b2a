"""The HTTP API, by resource. The pages use it too, for everything that they change."""
