"""The stylesheets, sent as one: a phone would otherwise ask for each of them at every page."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from fastapi import APIRouter, Request, Response

router = APIRouter(include_in_schema=False)


def stylesheets(folder: Path) -> list[Path]:
    """Without the `._` twins that macOS leaves on some disks."""
    return sorted(folder.glob("[!.]*.css"))


@cache
def _joined() -> bytes:
    return b"\n".join(file.read_bytes() for file in stylesheets(Path(__file__).parent / "static" / "css"))


@router.get("/styles.css")
async def styles(request: Request) -> Response:
    headers = {"etag": f'"{sha256(_joined()).hexdigest()}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(status_code=304, headers=headers)
    return Response(_joined(), headers=headers, media_type="text/css")
