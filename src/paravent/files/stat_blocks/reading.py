"""From pasted text to foes."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from typing import Any

from paravent.engine import Game
from paravent.engine.sheets.codec import encode
from paravent.files.stat_blocks import columns, pasting, printed
from paravent.files.stat_blocks.checking import Foe, foe_of, labelled
from paravent.files.stat_blocks.headers import without_headers
from paravent.files.stat_blocks.letters import TOKEN, key_of
from paravent.files.stat_blocks.parting import Block, Title, blocks
from paravent.files.stat_blocks.scanning import mentions
from paravent.files.stat_blocks.vocabulary import Vocabulary
from paravent.files.stat_blocks.words import quote, quotes, t
from paravent.language import InvalidInputError, Language, Text, fold

MOST_CHARACTERS = 200_000
MOST_CREATURES = 200


@dataclass(frozen=True)
class Reading:
    foes: tuple[Foe, ...]
    doubts: tuple[Text, ...]
    """About the text as a whole."""

    @property
    def warnings(self) -> list[Text]:
        own = ((foe, doubt) for foe in self.foes for doubt in (*foe.doubts, foe.description) if doubt)
        return [*self.doubts, *(t("about", name=foe.name, doubt=doubt) for foe, doubt in own)]


# A dialog is drawn again at each tap.
@lru_cache(maxsize=4)
def read_stat_blocks(game: Game, rules: Any, text: str, language: Language) -> Reading:
    """A creature with no name gets one in `language`. A text with no creature is refused."""
    if len(text) > MOST_CHARACTERS:
        raise InvalidInputError(t("too-long", most=MOST_CHARACTERS))
    vocabulary, doubts = _vocabulary(game, rules), list[Text]()
    found: list[Block] = []
    for part in printed.parts(game, pasting.tidied(text)):
        found += _blocks_of(vocabulary, part, doubts)
        if len(found) > MOST_CREATURES:
            raise InvalidInputError(t("too-many", most=MOST_CREATURES))
    if not found:
        raise InvalidInputError(t("nothing-found", game=game.title, example=example(game)))
    foes = _told_apart([foe_of(vocabulary, each) for each in found], t("unnamed").render(language))
    return Reading(tuple(foes), tuple(dict.fromkeys(doubts)))


def example(game: Game) -> tuple[Text, ...]:
    """The numbers that a block of this game is expected to have, as a ready-made foe has them."""
    sheet = encode(game.character("", next(iter(game.foes.values()), {"sheet": {}})["sheet"]).sheet)
    needed = game.legend.needed if game.legend else sheet
    numbers = (x for x in needed if isinstance(sheet.get(x), int) or ("." in x and x.split(".")[0] in sheet))
    return tuple(labelled(game, sheet, path) for path in numbers)


@lru_cache(maxsize=4)
def _vocabulary(game: Game, rules: Any) -> Vocabulary:
    return Vocabulary(game, rules)


def _blocks_of(vocabulary: Vocabulary, part: printed.Part, doubts: list[Text]) -> list[Block]:
    if part.sheet_of is not None:
        text = pasting.unhyphenated(part.text.replace(pasting.PAGE_BREAK, ""))
        doubts.append(t("from-a-sheet"))
        return [Block(text, 0, len(text), Title(part.sheet_of, 0, 0), mentions(vocabulary, text, True), True)]
    title = key_of(vocabulary.game.title.render("fr").split()[0])
    text, headers = without_headers(part.text, title, lru_cache(partial(_has_label, vocabulary)))
    text, is_torn = columns.untorn(vocabulary, columns.paired(vocabulary, pasting.unhyphenated(text)))
    found = blocks(text, mentions(vocabulary, text, False))
    if headers:
        doubts.append(t("headers-left-out", lines=quotes(headers)))
    if is_torn:
        doubts.append(t("torn"))
    if key_of(preamble := text[: found[0].start if found else None]):
        doubts.append(t("left-out", words=quote(preamble)))
    return found


def _has_label(vocabulary: Vocabulary, line: str) -> bool:
    """Alone, or with its value."""
    first = TOKEN.search(line)
    labels = vocabulary.labels_at(line, first.start()) if first else []
    is_a_label = line.endswith(":") or any(not key_of(line[end:]) for end, _ in labels)
    return is_a_label or bool(mentions(vocabulary, line, False))


def _told_apart(foes: list[Foe], unnamed: str) -> Iterator[Foe]:
    """A bestiary holds one creature of a name."""
    taken, counts = {fold(foe.name) for foe in foes}, Counter[str]()
    for foe in foes:
        name, key = foe.name or unnamed, fold(foe.name)
        counts[key] += 1
        if foe.name and counts[key] == 1:
            yield foe
            continue
        while fold(numbered := f"{name} {counts[key]}") in taken:
            counts[key] += 1
        taken.add(fold(numbered))
        yield replace(foe, name=numbered, doubts=(t("namesake" if foe.name else "no-name"), *foe.doubts))
