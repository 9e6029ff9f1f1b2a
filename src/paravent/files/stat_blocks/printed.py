"""What our own PDFs print around a character's values, and what they work out from them."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, fields, is_dataclass
from functools import cache
from itertools import product
from types import SimpleNamespace
from typing import Any

from fluent.syntax import ast

from paravent.engine import Fighter, Game
from paravent.engine.sheets.blurbs import power_blurbs
from paravent.engine.sheets.legends import any_of, spellings
from paravent.engine.world.frozen import AnyCharacter, World
from paravent.files.stat_blocks.letters import TOKEN, Span, Squeezed, key_of, plain
from paravent.files.stat_blocks.words import t
from paravent.language import LANGUAGES, Text, fold, write
from paravent.language.catalogue import parse

_PAGE_COUNT = re.compile(r"[.\s]*(?:(\d{1,3}) ?/ ?(\d{1,3})(?!\S))?\s*")
_TITLE_LINE = re.compile(r"\s*(.*)\s*")
_LONGEST_CAPTION = 7


@dataclass(frozen=True)
class Part:
    text: str
    sheet_of: str | None = None
    """The name at the top of a printed sheet, where all the text is about one character."""


def parts(game: Game, text: str) -> list[Part]:
    """Without our mastheads and footers."""
    squeezed, marks = Squeezed(text), set()
    for language in LANGUAGES:
        title, credit = game.title.render(language), game.messages(f"{game.id}.credit").render(language)
        for mark, words in (("sheet", title), ("cards", title), ("footer", f"{title} {credit}")):
            sentence = f"{words} {t(f'printed-{mark}').render(language)}"
            marks |= {(*span, mark) for span in squeezed.spans(sentence)}
    found: list[tuple[list[str], str | None]] = [([], None)]
    at = 0
    for start, end, mark in sorted(marks):
        found[-1][0].append(text[at:start].rstrip())
        tail = (_PAGE_COUNT if mark == "footer" else _TITLE_LINE).match(text, end)
        assert tail is not None
        at = tail.end()
        if mark != "footer" or tail[1] == tail[2]:
            found.append(([], tail[1] if mark == "sheet" else None))
    found[-1][0].append(text[at:])
    whole = (Part("\n".join(pages), name) for pages, name in found)
    return [_without_player(part) for part in whole if part.text.strip()]


def _without_player(part: Part) -> Part:
    """A sheet leaves a line to write its player's name on."""
    found = re.search(rf"\b{any_of(t('printed-player'))}$", plain(part.text), re.MULTILINE)
    if part.sheet_of is None or found is None:
        return part
    return Part(part.text[: found.start()].rstrip(" ") + part.text[found.end() :], part.sheet_of)


def _alone(game: Game, rules: Any, character: AnyCharacter) -> Fighter:
    fighter: Fighter = game.thaw(World(rules, {character.id: character}))[character.id]
    return fighter


def fixed_labels(game: Game, rules: Any) -> list[Text]:
    blank = _alone(game, rules, game.character("", {}))
    gauges = game.status(blank.scene, blank).gauges
    return [*(each.label for each in game.stat_block(blank)), *(each.label for each in gauges)]


@dataclass(frozen=True)
class Reprint:
    """Where a text says what a character's own card would."""

    lines: list[Span]
    powers: list[Span]
    is_whole: bool


def reprint(game: Game, rules: Any, character: AnyCharacter, text: str, span: Span) -> Reprint:
    fighter, squeezed = _alone(game, rules, character), Squeezed(text[slice(*span)])

    def spans(*words: object) -> list[Span]:
        sentences = {write(words, language) for language in LANGUAGES}
        return [(span[0] + start, span[0] + end) for each in sentences for start, end in squeezed.spans(each)]

    stats = [spans(each.label, each.value) for each in game.stat_block(fighter)]
    gauges = [spans(each.label, each.maximum) for each in game.status(fighter.scene, fighter).gauges]
    powers = []
    for blurb in power_blurbs(fighter, secrets=True):
        optional = (t("printed-secret") if blurb.is_secret else None, blurb.detail, blurb.text)
        for middle in product(*({part, None} for part in optional)):
            if words := list(filter(None, (*middle, blurb.sentence))):
                powers += spans(blurb.label, *words)
    return Reprint([x for line in (*stats, *gauges) for x in line], powers, bool(stats) and all(stats))


def captions(game: Game, rules: Any, character: AnyCharacter) -> frozenset[str]:
    """The words that this character's printed sheet has of its own accord."""
    fighter = _alone(game, rules, character)
    shown = (list(game.stat_block(fighter)), game.sheet_facts(fighter.scene, fighter), character.sheet)
    texts = {text for each in _labels_in(game, shown) for text in spellings(each)}
    return _fixed_captions(game) | {word for text in texts for word in TOKEN.findall(fold(text))}


def _labels_in(game: Game, value: object) -> Iterator[Text]:
    if isinstance(value, Text | str):
        yield value if isinstance(value, Text) else game.messages.term(value)
    elif is_dataclass(value):
        yield from _labels_in(game, [getattr(value, each.name) for each in fields(value)])
    elif isinstance(value, SimpleNamespace):
        yield from _labels_in(game, list(vars(value).values()))
    elif isinstance(value, tuple | list | Mapping):
        for part in value.items() if isinstance(value, Mapping) else value:
            yield from _labels_in(game, part)


@cache
def _fixed_captions(game: Game) -> frozenset[str]:
    found = spellings(t("printed-captions"))
    for message in (x for language in LANGUAGES for x in parse(game.messages.namespace, language).body):
        if isinstance(message, ast.Message) and message.value and not message.id.name.startswith("term-"):
            caption = " ".join(x.value for x in message.value.elements if isinstance(x, ast.TextElement))
            is_short = len(caption.split()) <= _LONGEST_CAPTION and not caption.endswith(".")
            found += [caption] if is_short or message.id.name.startswith("print-") else []
    return frozenset(word for caption in found for word in (*TOKEN.findall(fold(caption)), key_of(caption)))
