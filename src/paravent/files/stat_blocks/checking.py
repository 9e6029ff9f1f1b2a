"""One creature's sheet, with all that the GM should check on it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce
from typing import Any

from paravent.engine import Game
from paravent.engine.sheets.codec import InvalidDataError, encode
from paravent.engine.sheets.hints import allowed, field_hints
from paravent.engine.sheets.legends import DOUBT
from paravent.engine.sheets.proofreading import proofread
from paravent.files.stat_blocks.filling import filled_in, missing
from paravent.files.stat_blocks.leftovers import Leftover, leftovers
from paravent.files.stat_blocks.letters import TOKEN, key_of
from paravent.files.stat_blocks.parting import Block
from paravent.files.stat_blocks.printed import captions, reprint
from paravent.files.stat_blocks.scanning import Mention
from paravent.files.stat_blocks.vocabulary import Vocabulary
from paravent.files.stat_blocks.words import MOST_QUOTES, quote, quotes, t
from paravent.language import InvalidInputError, Text, clean_line, fold
from paravent.table.differences.labels import field_label, readable

_LONGEST_NOTES = 4000
_LONGEST_NAME = 74
"""Leaves room for a number."""


@dataclass(frozen=True)
class Foe:
    name: str
    sheet: Mapping[str, Any]
    source: str
    """Its block, as it was pasted."""
    doubts: tuple[Text, ...]
    description: Text | None = None
    """Says that its description is in the notes, where no rule reads it."""


class _Attempt:
    def __init__(self, vocabulary: Vocabulary, block: Block, mentions: Sequence[Mention]) -> None:
        game, rules = vocabulary.game, vocabulary.rules
        self.filling = filled_in(vocabulary, mentions)
        sheet = self.filling.sheet()
        self.doubts = list(vocabulary.legend.settle(rules, sheet, self.filling.asides))
        self.proof = proofread(rules, self.filling.shape, sheet)
        try:
            self.character = character = game.character("", self.proof.accepted())
        except InvalidDataError as error:
            raise InvalidInputError(t("about", name=quote(block.source), doubt=error.text)) from None
        self.sheet: dict[str, Any] = encode(character.sheet)
        self.reprint = reprint(game, rules, character, block.text, (block.start, block.end))


def foe_of(vocabulary: Vocabulary, block: Block) -> Foe:
    read, title = _Attempt(vocabulary, block, block.mentions), block.title
    # The sentences of a power, as our cards print them, may name a weapon or a cost.
    sure = [x for x in block.mentions if not any(start < x.start < end for start, end in read.reprint.powers)]
    if len(sure) < len(block.mentions):
        read = _Attempt(vocabulary, block, sure)
    understood = [*read.reprint.lines, *read.reprint.powers, *([(title.start, title.end)] if title else [])]
    found = leftovers(block.text, (block.start, block.end), read.filling.taken, understood)
    if block.is_a_sheet:
        found = _without_captions(captions(vocabulary.game, vocabulary.rules, read.character), found)
    left = [each.unwrapped() for each in found]
    is_ours = read.reprint.is_whole or block.is_a_sheet
    doubts = [*read.doubts, *(x.text for x in read.proof.doubts.values() if not (is_ours and x.may_be_meant))]
    if title and (title.rival or title.is_doubtful):
        doubts.append(t("other-name", rival=title.rival) if title.rival else t("doubtful-name"))
    if not read.reprint.is_whole and (absent := list(missing(read.filling, vocabulary.legend.needed))):
        doubts.append(t("missing", values=tuple(labelled(vocabulary.game, read.sheet, x) for x in absent)))
    unread = " ".join(" ".join(each.words.split()) for each in left)
    for mention, why in read.filling.refused[:MOST_QUOTES]:
        if (words := quote(block.text[mention.start : mention.end])) in unread:
            doubts.append(t("refused", words=words, why=why))
    doubts += _keep(left, read.sheet, read.filling.shape)
    described = next((t("described", words=quote(x.words)) for x in left if x.is_description), None)
    name = clean_line(title.name)[:_LONGEST_NAME].strip() if title else ""
    return Foe(name, read.sheet, block.source, tuple(dict.fromkeys(doubts)), described)


def labelled(game: Game, sheet: Mapping[str, Any], path: str) -> Text:
    value: Any = reduce(lambda holder, step: holder[step], path.split("."), sheet)
    shown = readable(game, (value,))
    return t(
        "labelled", label=field_label(game, path.rpartition(".")[2]), value="—" if shown is None else shown
    )


def _without_captions(known: frozenset[str], found: Iterator[Leftover]) -> Iterator[Leftover]:
    """A printed sheet is full of titles, and of numbers that follow from the others."""

    def is_a_caption(line: str) -> bool:
        words = {word for word in TOKEN.findall(fold(line)) if len(word) > 1 and word.isalpha()}
        return words <= known or key_of(line) in known

    for each in found:
        lines = each.words.split("\n")
        if kept := [x for x in lines if (each.is_description and not x.isupper()) or not is_a_caption(x)]:
            yield replace(each, words="\n".join(kept))


def _keep(left: list[Leftover], sheet: dict[str, Any], shape: Any) -> Iterator[Text]:
    """Writes the leftovers in the sheet's notes, and says so."""
    notes, unread = "\n".join(each.words for each in left), []
    field = next((x for x, hint in field_hints(shape).items() if "paragraphs" in allowed(hint).marks), None)
    for each in left:
        if doubt := each.about and (each.about.said or {}).get(DOUBT):
            yield t("doubted", words=quote(each.words), doubt=doubt)
        elif not (each.is_description and field):
            unread.append(each.words)
    if unread:
        yield t("not-understood" if field else "not-kept", pieces=quotes(unread))
    if field:
        sheet[field] = notes[:_LONGEST_NOTES]
    if field and len(notes) > _LONGEST_NOTES:
        yield t("notes-cut", most=_LONGEST_NOTES, words=quote(notes[_LONGEST_NOTES:]))
