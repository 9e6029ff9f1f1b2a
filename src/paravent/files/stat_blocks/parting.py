"""Where one creature ends and the next begins, and what each is called."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from paravent.files.stat_blocks.letters import Span
from paravent.files.stat_blocks.scanning import Mention

_LOOK_BACK = 4000
_LOOK_AHEAD = 12
_LONGEST_NAME, _MOST_WORDS = 80, 8
# Not that of an abbreviation, such as "Dr.".
_SENTENCE_END = re.compile(r"(?:(?<!\b[A-Z])(?<!\b[A-Z][a-z])(?<!\b[A-Z][a-z]{2})\.|[!?;])[ )»”]*(?:\s|$)")
_LINE = re.compile(r".+")
_WORD = re.compile(r"\w")
_NAME_LABEL = re.compile(r"(?i)(?:nom|name) ?:\s*")
_AROUND_A_NAME = ' \n:,;|=(-–—"«»“”'
_SURE, _LIKELY = 3, 2


@dataclass(frozen=True)
class Title:
    name: str
    start: int
    end: int
    certainty: int = _SURE
    rival: str = ""
    """The line above, which could as well be the name."""

    @property
    def is_doubtful(self) -> bool:
        return self.certainty < 1


@dataclass(frozen=True)
class Block:
    text: str
    """All that was pasted, which positions refer to."""
    start: int
    end: int
    title: Title | None
    mentions: Sequence[Mention]
    is_a_sheet: bool = False

    @property
    def source(self) -> str:
        return self.text[self.start : self.end].strip()


def blocks(text: str, mentions: Sequence[Mention]) -> list[Block]:
    openings = [
        (title.start if title else mentions[at].start, title) for at, title in _openings(text, mentions)
    ]
    starts, found = [each.start for each in mentions], []
    for (start, title), (end, _) in pairwise([*openings, (len(text), None)]):
        own = mentions[bisect_left(starts, start) : bisect_left(starts, end)]
        # "PNJ fort" is a name and a value at once, but "Sabre" is then only a name.
        found.append(
            Block(text, start, end, title, [x for x in own if not title or x.start >= title.end or x.fields])
        )
    return found


def _openings(text: str, mentions: Sequence[Mention]) -> Iterator[tuple[int, Title | None]]:
    """A creature begins where a value comes a second time, or suits another kind of sheet."""
    creature, floor = _Creature(), 0
    for at, mention in enumerate(mentions):
        if not mention.fields:
            continue
        if at >= floor and (since := creature.clash_with(mention)) is not None:
            first, title = _best_title(text, mentions, max(floor, since), at)
            phrase = _phrase(text, mentions, at)
            is_news = any(
                creature.values.get(name, ()) != x for each in phrase for name, x in each.fields.items()
            )
            is_named = title is not None and title.certainty >= _LIKELY
            is_announced = title is not None and ":" in text[title.end - 2 : title.end]
            leads = creature.lead in (None, mention.clue)
            comes_twice = not creature.values.keys().isdisjoint(mention.fields)
            is_another = leads or is_announced or (is_news and (comes_twice or is_named))
            if (leads and is_named) or (len(phrase) > 1 and is_another):
                yield first, title
                creature, floor = _Creature(), max(at, first) + 1
                for index in range(first, at):
                    creature.learn(index, mentions[index])
            elif creature.lead is None:
                continue
            elif not is_news:
                # Our cards end with their gauges again.
                floor = at + 1
        creature.learn(at, mention)


class _Creature:
    def __init__(self) -> None:
        self.values: dict[str, object] = {}
        self.lead: object = None
        """The clue of its first value, which the next creature is likely to start with too."""
        self._kinds: frozenset[type] | None = None
        self._places: dict[str, int] = {}

    def learn(self, at: int, mention: Mention) -> None:
        if mention.fields:
            self.lead = self.lead or mention.clue
            self.values = {**mention.fields, **self.values}
            self._places |= dict.fromkeys(mention.fields, at)
            self._kinds = (self._kinds & mention.kinds or self._kinds) if self._kinds else mention.kinds

    def clash_with(self, mention: Mention) -> int | None:
        """If this may be another creature's, the first mention that could be so too."""
        if self._kinds is None:
            return 0
        rivals = mention.fields if self._kinds & mention.kinds else self._places
        return max((self._places[name] + 1 for name in rivals if name in self._places), default=None)


def _phrase(text: str, mentions: Sequence[Mention], at: int) -> list[Mention]:
    """The values that come in one breath from here. A full stop at the end of a line ends it."""
    phrase = [mentions[at]]
    for before, mention in pairwise(mentions[at : at + _LOOK_AHEAD]):
        if not mention.follows or (".\n" in text[before.end : mention.start] and not before.has_colon):
            break
        phrase.append(mention)
    return [each for each in phrase if each.fields]


def _best_title(text: str, mentions: Sequence[Mention], lowest: int, clash: int) -> tuple[int, Title | None]:
    """Of the places where a creature may begin, the last of those with the likeliest name."""
    highest = clash
    while highest < min(clash + 2, len(mentions) - 1) and mentions[highest].is_soft:
        highest += 1
    titles = (
        (at, _title_before(text, mentions, at)) for at in range(max(lowest, clash - _LOOK_AHEAD), highest + 1)
    )
    if named := [(at, title) for at, title in titles if title and title.start <= mentions[clash].start]:
        return max(named, key=lambda each: (each[1].certainty, each[0]))
    while clash > lowest and mentions[clash].follows and mentions[clash - 1].said is None:
        clash -= 1
    return clash, None


def _title_before(text: str, mentions: Sequence[Mention], at: int) -> Title | None:
    end, earlier = mentions[at].start, mentions[max(at - _LOOK_AHEAD, 0) : at]
    # A name may hold a weapon's, so only a sure value bounds the search.
    bound = next(
        (x.end for x in reversed(earlier) if not x.is_soft), earlier[0].end if at > _LOOK_AHEAD else 0
    )
    title = _title_in(text, max(bound, end - _LOOK_BACK), end)
    for each in earlier if title else ():
        if title and each.start <= title.start < each.end and not _WORD.search(text, each.end, title.end):
            return replace(title, certainty=min(title.certainty, _SURE) - (2 if each.fields else 3), rival="")
    return title


def _title_in(text: str, start: int, end: int) -> Title | None:
    lines = [line.span() for line in _LINE.finditer(text, start, end) if _WORD.search(line[0])]
    for first, last in reversed(lines):
        if label := _NAME_LABEL.match(text, first, last):
            return _title(text, label.end(), last, _SURE + 1, label_at=first)
    title = _last_words(text, start, end, lines) if lines else None
    if title and not title.name[0].islower():
        return title
    # A description may stand between a name and its values.
    for (first, last), (following, _) in reversed(list(pairwise(lines))):
        is_apart = first == lines[0][0] or text[first - 2] in "\n.!?"
        if is_apart and text[following].isupper() and (heading := _heading(text, first, last)):
            return heading
    is_plausible = title and (title.certainty == _SURE or text[title.start - 1 : title.start] in "\n")
    return title and replace(title, certainty=_LIKELY if is_plausible else 0)


def _last_words(text: str, start: int, end: int, lines: list[Span]) -> Title | None:
    """The line above the values, or the words before them on theirs."""
    first, last = lines[-1]
    is_alone, is_announced = last < end, text[first:last].rstrip().endswith((":", "-", "–", "—"))
    stops = _SENTENCE_END.finditer(text, max(start, last - 3 * _LONGEST_NAME), last)
    sentence = max((each.end() for each in stops), default=start)
    # A name that runs into its values may have begun on the line above.
    if text[first].islower() and (is_announced or not is_alone) and _title(text, sentence, last, _SURE):
        first = sentence if text[sentence:last].lstrip()[0].isupper() else first
    first = max(first, sentence)
    if first == start > 0 and text[start - 1] != "\n" and not is_announced:
        # These words go on from the last value.
        return None if is_alone else _title(text, first, last, _LIKELY - 1)
    title = _title(text, first, last, _SURE if is_alone or is_announced else _LIKELY)
    above = _heading(text, *lines[-2]) if len(lines) > 1 else None
    return (
        replace(title, rival=above.name) if title and is_alone and above and above.end + 1 == first else title
    )


def _heading(text: str, start: int, end: int) -> Title | None:
    is_a_line = text[start - 1 : start] in "\n" and text[start].isupper() and text[end - 1] not in ".,;:!?"
    return _title(text, start, end, _LIKELY) if is_a_line else None


def _title(text: str, start: int, end: int, certainty: int, label_at: int | None = None) -> Title | None:
    name = " ".join(text[start:end].strip(_AROUND_A_NAME).split())
    is_short = len(name) <= _LONGEST_NAME and len(name.split()) <= _MOST_WORDS
    if not is_short or ":" in name or "[" in name or not re.search(r"[^\W\d_]", name):
        return None
    return Title(name, start if label_at is None else label_at, end, certainty)
