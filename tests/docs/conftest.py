from tests.api.conftest import http

__all__ = ["http"]
