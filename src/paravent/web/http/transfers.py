"""Files too large for the memory, on their way in or out."""

import asyncio
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager
from tempfile import TemporaryFile
from typing import IO

from fastapi import Request, Response
from fastapi.responses import StreamingResponse

from paravent.language import slug
from paravent.table.errors import StorageError
from paravent.table.words import t

_CHUNK = 1 << 20


@contextmanager
def _on_disk() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(t("cannot-save", cause=error.strerror)) from error


@asynccontextmanager
async def uploaded(request: Request, check_size: Callable[[int], None]) -> AsyncIterator[IO[bytes]]:
    """A size that is announced is checked before any of it is read."""
    if (announced := request.headers.get("content-length", "")).isdecimal():
        check_size(int(announced))
    with ExitStack() as stack:
        with _on_disk():
            file = stack.enter_context(TemporaryFile())
            async for chunk in request.stream():
                check_size(file.tell() + len(chunk))
                file.write(chunk)
            file.seek(0)
        yield file


async def sent_as_a_file(
    write: Callable[[IO[bytes]], None], name: str, suffix: str, media_type: str
) -> Response:
    """`write` runs in a thread, and to its end, so that a refusal is still one."""
    with ExitStack() as stack, _on_disk():
        file = stack.enter_context(TemporaryFile())
        await asyncio.to_thread(write, file)
        size, closing = file.tell(), stack.pop_all()

    def chunks() -> Iterator[bytes]:
        with closing:
            file.seek(0)
            yield from iter(lambda: file.read(_CHUNK), b"")

    disposition = f'attachment; filename="{slug(name) or "paravent"}.{suffix}"'
    headers = {"content-disposition": disposition, "content-length": str(size)}
    return StreamingResponse(chunks(), media_type=media_type, headers=headers)
