"""What the documented routes share: their prefix, their refusals, and the token."""

from typing import Any

from fastapi import APIRouter, Depends
from fastapi.security import HTTPBearer

from paravent.web.http.guards import GuardedRoute
from paravent.web.http.refusals import Refusal

_REFUSALS: dict[int | str, dict[str, Any]] = {
    status: {"model": Refusal, "description": cause}
    for status, cause in {
        401: "No token, or one that has ended",
        403: "Not for this seat, or from another site",
        404: "It does not exist, or this seat may not see it",
        409: "At odds with what has happened",
        413: "The body is too large",
        415: "The body is not sent as JSON",
        422: "Bad input, or a rule forbids it",
        429: "Too many at once: see `Retry-After`",
        503: "It could not be saved",
    }.items()
}
# It only describes the token in OpenAPI: `access` reads it, since a cookie may stand in for it.
BEARER = [Depends(HTTPBearer(auto_error=False))]


def api_router() -> APIRouter:
    return APIRouter(prefix="/api/v1", route_class=GuardedRoute, responses=_REFUSALS)
