"""A page's Markdown, with the `[[links]]` and `![[images]]` of a notes app. Raw HTML stays text."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from posixpath import basename
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token

from paravent.language import fold

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".avif")
LINK = "wikilink"
BY_ADDRESS = "/api/v1/"
"""An image may be named by its address, as it is in a player's copy of a page."""

_WIKILINK = r"(!?)\[\[([^\[\]|\n]{1,300}?)(?:\\?\|([^\[\]\n]{0,300}))?\]\]"
_INLINE_LINK = r"(!?)\[([^\[\]\n]{0,300})\]\((<[^<>\n]{1,500}>|[^()\s]{1,500})(?:\s+\"[^\"\n]{0,300}\")?\)"
_ANY_LINK = re.compile(f"{_WIKILINK}|{_INLINE_LINK}")
_ELSEWHERE = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_OUTSIDE = re.compile(r"https?://|mailto:", re.IGNORECASE)


class Link(NamedTuple):
    target: str
    """A name, or a path in the binder."""
    label: str
    is_embedded: bool

    @property
    def is_an_image(self) -> bool:
        return self.target.lower().endswith(IMAGE_SUFFIXES) or self.target.startswith(BY_ADDRESS)


def key_of(target: str) -> str:
    """What a link and the page or the image that it names have in common."""
    return fold(basename(target)).removesuffix(".md")


def _link(mark: str, written: str, label: str | None) -> Link:
    target = written.partition("#")[0].strip()
    link = Link(target, (label or "").strip(), bool(mark))
    if link.is_an_image and link.is_embedded:
        # There, a number is a width.
        return link._replace(label="") if re.fullmatch(r"\d+(x\d+)?", link.label) else link
    return link._replace(label=link.label or basename(target).removesuffix(".md") or written.strip("# "))


def _link_of(match: re.Match[str]) -> Link | None:
    """`None` for one that leads out of the binder."""
    if match[2]:
        return _link(match[1], match[2], match[3])
    address = match[6].strip("<>")
    return None if _ELSEWHERE.match(address) else _link(match[4], unquote(address), match[5])


def relinked(text: str, rewrite: Callable[[Link, str], str]) -> str:
    """`rewrite` is given each link within the binder, and how it was written."""
    return _ANY_LINK.sub(lambda x: rewrite(link, x[0]) if (link := _link_of(x)) else x[0], text)


def links_in(text: str) -> Iterator[Link]:
    """Those that a reader of the page is shown."""
    for block in parsed(text):
        yield from (token.meta["link"] for token in block.children or () if token.type == LINK)


def words_of(text: str) -> str:
    """Without what its links are aimed at."""
    return relinked(text, lambda link, written: link.label)


def parsed(text: str) -> list[Token]:
    return parser().parse(text)


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return bool(_OUTSIDE.match(url))


@cache
def parser() -> MarkdownIt:
    made = _Parser("commonmark", {"html": False, "breaks": True}).enable(["table", "strikethrough"])
    made.inline.ruler.before("link", LINK, _read_a_link)
    return made


def _read_a_link(state: StateInline, silent: bool) -> bool:
    match = _ANY_LINK.match(state.src, state.pos, state.posMax)
    link = match and _link_of(match)
    if not (match and link):
        return False
    if not silent:
        state.push(LINK, "", 0).meta["link"] = link
    state.pos = match.end()
    return True
