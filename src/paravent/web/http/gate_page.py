"""The page of whoever the gate keeps out. It holds its own style and picture."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi.responses import HTMLResponse
from markupsafe import Markup

from paravent.language import Language
from paravent.web.rendering import environment

_WEB = Path(__file__).parents[1]
_SECONDS_BETWEEN_TRIES = 10


@cache
def _style() -> str:
    return "".join((_WEB / x).read_text("utf-8") for x in ("static/css/base.css", "templates/gate.css"))


@cache
def _emblem() -> str:
    return "data:image/svg+xml;base64," + b64encode((_WEB / "static/favicon.svg").read_bytes()).decode()


def gate_page(message: str, language: Language, status: int) -> HTMLResponse:
    template = environment(language).get_template("gate.html")
    html = template.render(message=message, style=Markup(_style()), emblem=_emblem())
    style = b64encode(sha256(_style().encode()).digest()).decode()
    policy = f"default-src 'none'; style-src 'sha256-{style}'; img-src data:; frame-ancestors 'self'"
    return HTMLResponse(
        html, status, {"content-security-policy": policy, "refresh": str(_SECONDS_BETWEEN_TRIES)}
    )
