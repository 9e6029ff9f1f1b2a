"""Errors as answers: a status, a code, and a message in the asker's language."""

from itertools import dropwhile

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from paravent.dice import NotationError
from paravent.engine import Game, IllegalError, common
from paravent.engine.sheets.codec import InvalidDataError, problems
from paravent.language import ParaventError, Text
from paravent.language.catalogue import exists
from paravent.language.keys import field_keys
from paravent.table import errors
from paravent.table.binder.binder import StalePageError
from paravent.table.commands.revising import PARTS
from paravent.table.differences.comparing import Row
from paravent.table.differences.labels import trail_label
from paravent.table.sight.telling.views import PageView
from paravent.web.http.access import language_of
from paravent.web.http.guards import LARGEST_BODY
from paravent.web.http.limits import TooManyError
from paravent.web.lab.worker import BusyError
from paravent.web.rendering import page
from paravent.web.words import t

_STATUSES = {
    errors.UnknownTokenError: 401,
    errors.ForbiddenError: 403,
    errors.NotFoundError: 404,
    errors.ConflictError: 409,
    errors.TooLargeError: 413,
    TooManyError: 429,
    errors.StorageError: 503,
    BusyError: 503,
}
_HTTP_CAUSES = {404: "not-found", 405: "wrong-method", 413: "body-too-large", 415: "not-json"}
_WRAPPERS = ("body", "query", "path", "values", "changes", *PARTS)


class Refusal(BaseModel, use_attribute_docstrings=True):
    code: str
    message: str
    rule: str | None = None
    """The rule that forbids the command. The GM can send it again with `override`."""
    position: int | None = None
    """Where a dice expression goes wrong, from 0."""
    fields: list[str] | None = None
    """The keys or dotted paths of the values at fault, which the message calls by their labels."""
    entry: str | None = None
    blocking: list[str] | None = None
    """The later entries in the way. Undoing `entry` with `cascade` takes them back."""
    page: PageView | None = None
    """The page as it now is, when another revision of it was edited."""


def status_of(error: ParaventError) -> int:
    return next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 422)


def _refuse(request: Request, status: int, text: Text, **details: object) -> Response:
    sight = getattr(request.state, "sight", None)
    message = sight.say(text) if sight else text.render(language_of(request))
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        return page(request, "refused.html", status=status, message=message)
    refusal = Refusal.model_validate({"code": text.name, "message": message, **details})
    headers = {"www-authenticate": "Bearer"} if status == 401 else None
    return JSONResponse(refusal.model_dump(exclude_none=True), status, headers)


def _details(error: ParaventError) -> dict[str, object]:
    match error:
        case IllegalError():
            return {"rule": error.rule}
        case NotationError():
            return {"position": error.position}
        case errors.BlockedError():
            return {"entry": error.entry, "blocking": error.blocking}
        case StalePageError():
            return {"page": PageView.model_validate(error.page, from_attributes=True)}
        case InvalidDataError():
            return {"fields": list(error.problems)}
    return {"fields": list(field_keys(error.text)) or None}


def _in_labels(request: Request, error: ParaventError) -> Text:
    if not isinstance(error, InvalidDataError):
        return error.text
    sight = getattr(request.state, "sight", None)
    return error.labelled(lambda place: _place_label(sight and sight.table.game, place))


def _place_label(game: Game | None, place: str) -> Text | None:
    """A key that has no label is one that only a program sends, and stays as it is."""
    steps = list(dropwhile(lambda step: step in _WRAPPERS, place.split("."))) or place.split(".")[-1:]
    if steps[0] in ("", "body"):
        return None
    if len(steps) == 1 and exists(t(f"sent-{steps[0]}")):
        return t(f"sent-{steps[0]}")
    if game is None:
        return common("verbatim", words=".".join(steps))
    return trail_label(game, tuple(Row(None, int(x[:9]) + 1) if x.isdecimal() else x for x in steps))


def handle_refusals(app: FastAPI) -> None:
    @app.exception_handler(ParaventError)
    async def refused(request: Request, error: ParaventError) -> Response:
        response = _refuse(request, status_of(error), _in_labels(request, error), **_details(error))
        if isinstance(error, TooManyError):
            response.headers["retry-after"] = str(error.wait)
        return response

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        sent = {"body": error.body, "query": dict(request.query_params), "path": request.path_params}
        return await refused(request, InvalidDataError(problems(error.errors(), sent)))

    @app.exception_handler(HTTPException)
    async def unroutable(request: Request, error: HTTPException) -> Response:
        cause = t(_HTTP_CAUSES.get(error.status_code, "bad-request"), kilobytes=LARGEST_BODY // 1000)
        response = _refuse(request, error.status_code, cause)
        response.headers.update(error.headers or {})
        return response
