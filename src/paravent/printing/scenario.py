"""A scenario on paper: its pages, secrets marked, and then the stat blocks of the foes that they name."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from markdown_it.tree import SyntaxTreeNode

from paravent.engine import Game
from paravent.engine.world.frozen import AnyCharacter
from paravent.language import Language
from paravent.printing.press import press
from paravent.printing.sheets import stat_block_cards
from paravent.table.binder.layout import INLINE_SECRET, blocks
from paravent.table.binder.markup import LINK, Link

Node = dict[str, Any]


@dataclass(frozen=True)
class Leaf:
    title: str
    text: str
    images: Callable[[str], bytes | None]
    """The file that a link of this page shows."""
    details: Mapping[str, str]
    """What to print after a link, such as who is in an encounter."""


def scenario_pdf(
    game: Game,
    rules: Any,
    title: str,
    leaves: Sequence[Leaf],
    foes: Iterable[tuple[str, AnyCharacter]],
    language: Language,
) -> bytes:
    files: dict[str, bytes] = {}
    pages = [{"title": leaf.title, "blocks": list(_Setter(leaf, files).blocks())} for leaf in leaves]
    contents = {"name": title, "pages": pages, "cards": stat_block_cards(game, rules, foes, language)}
    return press("templates/scenario.typ", game, language, contents, files)


class _Setter:
    """Turns Markdown into a tree of plain data, which the template lays out."""

    def __init__(self, leaf: Leaf, files: dict[str, bytes]) -> None:
        self._leaf, self._files, self._is_secret = leaf, files, False

    def blocks(self) -> Iterator[Node]:
        for block in blocks(self._leaf.text):
            yield {
                "kind": "secret" if block.is_secret else "root",
                "parts": self._parts(SyntaxTreeNode(block.tokens)),
            }

    def _parts(self, parent: SyntaxTreeNode) -> list[Node]:
        return [part for child in parent.children for part in self._nodes(child)]

    def _nodes(self, node: SyntaxTreeNode) -> Iterator[Node]:
        if node.type == LINK:
            yield self._link(node.meta["link"])
        elif node.type in ("text", "code_inline", "fence", "code_block"):
            for words in re.split(f"({'|'.join(INLINE_SECRET)})", node.content):
                if words in INLINE_SECRET:
                    self._is_secret = words == INLINE_SECRET[0]
                elif words:
                    yield {"kind": "aside" if self._is_secret else node.type, "words": words}
        else:
            yield {"kind": node.type, "parts": self._parts(node)}

    def _link(self, link: Link) -> Node:
        content = self._leaf.images(link.target) if link.is_an_image else None
        if content is None:
            return {
                "kind": "name",
                "words": link.label or link.target,
                "detail": self._leaf.details.get(link.target, ""),
            }
        self._files[name := sha256(content).hexdigest()] = content
        return {"kind": "picture", "file": name}
