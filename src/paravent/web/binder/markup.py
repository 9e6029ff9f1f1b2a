"""A page as HTML, in which names, formulas, checks, pictures and encounters are buttons."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from markdown_it.renderer import RendererHTML
from markdown_it.token import Token
from markupsafe import Markup, escape

from paravent.dice import NotationError, parse
from paravent.table.binder.layout import INLINE_SECRET, blocks
from paravent.table.binder.markup import Link, parser
from paravent.table.binder.story import Kind
from paravent.table.sight import Sight
from paravent.table.sight.telling.cast import CHECK_MARK, Cast
from paravent.table.sight.telling.views import PageView, PictureView
from paravent.web.rendering import macros

_CHECK = re.compile(rf"(?:{CHECK_MARK}|check)\s*:\s*(.+)", re.IGNORECASE)


def as_html(sight: Sight, page: PageView) -> Markup:
    renderer, parts = _Renderer(sight, page), macros("binder/prose.html", sight.language)
    opening, closing = INLINE_SECRET
    drawn = []
    for block in blocks(page.text):
        html = renderer.render(block.tokens, parser().options, {})
        html = html.replace(opening, '<mark class="secret">').replace(closing, "</mark>")
        drawn.append(parts.secret(Markup(html)) if block.is_secret else Markup(html))
    return Markup().join(drawn)


class _Renderer(RendererHTML):
    """markdown-it calls the method that has a token's name."""

    def __init__(self, sight: Sight, page: PageView) -> None:
        self._sight, self._page = sight, page
        self._parts, self._table = macros("binder/prose.html", sight.language), sight.overview()
        self._ratings = 0
        names = (
            "wikilink",
            "code_inline",
            "image",
            "link_open",
            "heading_open",
            "heading_close",
            "th_open",
            "td_open",
        )
        self.rules = {name: getattr(self, name) for name in (*names, *_AS_USUAL)}

    @cached_property
    def _cast(self) -> Cast:
        return Cast(self._sight)

    def wikilink(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        link: Link = tokens[index].meta["link"]
        if link.is_an_image:
            image = self._sight.binder.image_in(self._page, link.target)
            picture = self._sight.binder.picture(image.id) if image else None
            return str(self._parts.picture(self._table, picture, link, self._watchers(picture)))
        if not self._sight.seat.is_gm:
            return str(self._parts.own_page(self._sight.binder.page_named(link.target), link))
        named = self._cast.find(link.target)
        if named and named.kind == "check":
            return str(self._parts.check(link.label, *self._cast.request(named.name)))
        if named and named.kind == "encounter":
            self._ratings += 1
            rated = self._sight.table.game.has_forecasts and f"page-{self._ratings}"
            return str(self._parts.encounter(self._table, named, link, rated, self._sight.changed_at))
        holders = self._holders("page", named.id) if named and named.kind == "page" else []
        return str(self._parts.name(self._table, named, link, self._page.folder, holders))

    def _holders(self, kind: Kind, id: str) -> list[str] | None:
        ids = self._sight.binder.holders(kind, id)
        return None if ids is None else list(map(self._sight.name, ids))

    def _watchers(self, picture: PictureView | None) -> list[str] | None:
        """One that has since given way to another, or been taken down, can be shown again."""
        if not (picture and self._sight.seat.is_gm):
            return []
        holders, on_show = self._holders("image", picture.id), self._table.picture
        return None if holders is None and on_show and on_show.id == picture.id else holders or []

    def code_inline(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        code = tokens[index].content.strip()
        if check := _CHECK.fullmatch(code):
            is_gm = self._sight.seat.is_gm
            return str(
                self._parts.check(check[1], *self._cast.request(check[1])) if is_gm else escape(check[1])
            )
        formula = re.sub(r"(?i)^dice\s*:\s*", "", code)
        with suppress(NotationError):
            if re.search("[dg]", str(parse(formula))):
                return str(self._parts.formula(formula))
        return str(Markup("<code>{}</code>").format(code))

    def image(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """One from elsewhere is a link to follow, never something that the page loads."""
        address = tokens[index].attrGet("src")
        return str(
            Markup('<a href="{}" target="_blank" rel="noopener noreferrer">{}</a>').format(
                address, tokens[index].content or address
            )
        )

    def link_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        return str(
            Markup('<a href="{}" target="_blank" rel="noopener noreferrer">').format(
                tokens[index].attrGet("href")
            )
        )

    def heading_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        return f"<h{_level(tokens[index])}>"

    def heading_close(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        return f"</h{_level(tokens[index])}>"

    def th_open(self, tokens: Sequence[Token], index: int, *_: Any) -> str:
        """Without its alignment, which would be an inline style."""
        return f"<{tokens[index].tag}>"

    td_open = th_open


_AS_USUAL = ("code_block", "fence", "hardbreak", "softbreak", "text")


def _level(heading: Token) -> int:
    """Under the page's own title."""
    return min(max(int(heading.tag[1]) + 1, 3), 6)
