"""Finds each label and its value, and tells them from the same words in a sentence."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice

from paravent.engine.sheets.legends import FREE_WORDS, Clue, Roster, Said
from paravent.files.stat_blocks.letters import TOKEN, plain
from paravent.files.stat_blocks.vocabulary import DERIVED, NOTES, Meaning, Vocabulary

_LEADER = r"\.?[ *]*(?:[:=|—]|\.{2,80}|…+)?\s{0,6}"
_DASH = r" - (?=\d)"
# An icon that follows a label is copied as a lone letter or symbol.
_GLYPH = r"\s?(?:\b[a-z]\b|[^\w\s\[(+×,;.:=/—-]) ?"
_JOINT = re.compile(r"(?:[\s,;.:·|/•—-]|\b(?:et|and)\b|\([^()]{0,120}\)){0,40}")
_DELIMITER = re.compile(r" *(?:[,;.:·|—(\n]|- |$|(?:et|and) )")
_COLON = re.compile(r" *:")
_FIGURES = re.compile(r"\s*(?:[-+]?\d|\[|[a-z]{1,10} \d{1,3}\b)")
_OWN_NAME = re.compile(r"[^\W\d_](?:[^\W_]|[ '/-](?=\w)| / ){1,60}")
_DAMAGE = re.compile(r" (?:\d+[dg]\d|\[)")
_NONE = re.compile(r"(?:aucune?s?|neant|none|rien|na)\b")
_WORDS = re.compile(r"[^\n,;|.]{0,200}")
_WHOLE_LINE = re.compile(r".{0,200}")
_MOST_WORDS_IN_A_NAME = 5


@dataclass(frozen=True)
class Mention:
    start: int
    end: int
    clue: Clue | Roster
    said: Said | None
    """`None` for a heading."""
    has_colon: bool = False
    is_soft: bool = False
    """It may as well be a creature's name: it has no value, or is on no list."""
    follows: bool = False
    """Only punctuation, or a remark in brackets, parts it from the one before."""
    kinds: frozenset[type] = frozenset()
    """The kinds of sheet that have room for what it says."""

    @cached_property
    def fields(self) -> Said:
        """What a creature has only one of."""
        return {
            x: y for x, y in (self.said or {}).items() if not x.startswith("_") and not isinstance(y, list)
        }


def mentions(vocabulary: Vocabulary, text: str, is_a_sheet: bool) -> list[Mention]:
    scanner = _Scanner(vocabulary, text, is_a_sheet)
    runs: list[list[Mention]] = []
    for mention in scanner.all():
        if not mention.follows:
            runs.append([])
        runs[-1].append(mention)
    return [mention for run in runs for mention in scanner.credible(run)]


def _is_a_gloss(before: Mention, joint: str, mention: Mention) -> bool:
    """What comes straight after a power's name describes it, though it start with a weapon's."""
    is_parted = re.search(r"[\n,;.·|/]|\b(?:et|and)\b", re.sub(r"\(.*\)", "", joint, flags=re.DOTALL))
    return "powers" in (before.said or ()) and mention.is_soft and not is_parted


class _Scanner:
    def __init__(self, vocabulary: Vocabulary, text: str, is_a_sheet: bool) -> None:
        self.vocabulary, self.text, self.plain = vocabulary, text, plain(text)
        self.is_a_sheet = is_a_sheet
        self.identity_end = len(text.partition("\n")[0]) if is_a_sheet else 0
        """A printed sheet's first line has words after their labels, with no colon."""

    def all(self) -> Iterator[Mention]:
        last: Mention | None = None
        heading, at = None, 0
        while token := TOKEN.search(self.text, at):
            start, at = token.span()
            follows = bool(last and last.clue is not NOTES and _JOINT.fullmatch(self.plain, last.end, start))
            found = self.next_to(last, heading, start) if last and follows else self.labelled(start, False)
            if found is None:
                continue
            if found.said is None:
                heading = found if isinstance(found.clue, Roster) else None
            elif found.fields or not follows:
                heading = None
            last = replace(found, follows=follows, kinds=self.vocabulary.kinds_for(found.said))
            at = max(at, found.end)
            yield last

    def next_to(self, last: Mention, heading: Mention | None, start: int) -> Mention | None:
        joint = self.text[last.end : start]
        found = self.labelled(start, True, heading.clue if heading else None)
        if heading and "." not in joint and (found is None or found.is_soft):
            is_listed = heading.has_colon and (last.said is None or bool(re.search(r"[,;]|\w", joint)))
            own = self.unlisted(start, heading.clue, is_listed)
            found = own if own and (found is None or own.end > found.end) else found
        return None if found and _is_a_gloss(last, joint, found) else found

    def labelled(self, start: int, follows: bool, section: Clue | Roster | None = None) -> Mention | None:
        labels = self.vocabulary.labels_at(self.text, start)
        labels.sort(key=lambda label: (-label[0], label[1].clue is not section))
        for end, meaning in labels:
            if found := self.after_label(start, end, meaning, follows):
                return found
        for clue in self.vocabulary.unlabelled if follows or self.starts_a_phrase(start) else ():
            if clue.read and (value := re.compile(clue.value).match(self.plain, start)):
                return Mention(start, value.end(), clue, clue.read(**self.groups(value)))
        return None

    def after_label(self, start: int, end: int, meaning: Meaning, follows: bool) -> Mention | None:
        clue, name, colon = meaning.clue, meaning.name, _COLON.match(self.plain, end)
        is_apart = self.starts_a_phrase(start) or (self.is_a_sheet and name is None)
        stands_out = follows or (is_apart and not self.text[start].islower())
        if clue is DERIVED:
            return None
        if clue.read is None or (isinstance(clue, Roster) and name is None):
            if colon or (stands_out and (clue is not NOTES or self.is_a_title(start, end))):
                return Mention(start, colon.end() if colon else end, clue, None, bool(colon))
            return None
        if clue.value == FREE_WORDS:
            return (
                self.free_words(start, colon.end() if colon else end, clue)
                if colon or end <= self.identity_end
                else None
            )
        named = () if name is None else (name,)
        if value := self.value_at(end, clue):
            has_colon = ":" in self.plain[end : value.start("value")]
            return Mention(start, value.end(), clue, clue.read(*named, **self.groups(value)), has_colon)
        if re.fullmatch(clue.value, "") and stands_out and self.stands_alone(end):
            return Mention(start, end, clue, clue.read(*named), is_soft=True)
        return None

    def value_at(self, at: int, clue: Clue | Roster) -> re.Match[str] | None:
        # "FOR - 4" holds no minus, but "Natation - 2" does.
        leaders = (_DASH, _LEADER) if isinstance(clue, Clue) else (_LEADER, _DASH)
        for leader in (*leaders, _GLYPH + _LEADER):
            found = re.compile(f"{leader}(?P<value>{clue.value})").match(self.plain, at)
            if found and found["value"]:
                return found
        return None

    def groups(self, value: re.Match[str]) -> dict[str, str]:
        spans = {
            name: value.span(name)
            for name, x in value.groupdict().items()
            if x is not None and name != "value"
        }
        return {name: " ".join(self.text[start:end].split()) for name, (start, end) in spans.items()}

    def free_words(self, start: int, at: int, clue: Clue | Roster) -> Mention:
        assert clue.read is not None
        end = at + len((_WHOLE_LINE if at <= self.identity_end else _WORDS).match(self.text, at)[0])  # type: ignore[index]
        for token in TOKEN.finditer(self.text, at, end):
            if any(self.has_value(*label) for label in self.vocabulary.labels_at(self.text, token.start())):
                end = token.start()
                break
        words = self.text[at:end].rstrip(" (-–—")
        return Mention(start, at + len(words), clue, clue.read(words=words.strip()) if words else {}, True)

    def has_value(self, end: int, meaning: Meaning) -> bool:
        if meaning.clue.value == FREE_WORDS:
            return end <= self.identity_end or bool(_COLON.match(self.plain, end))
        return end > self.identity_end and bool(
            _COLON.match(self.plain, end) or self.value_at(end, meaning.clue)
        )

    def unlisted(self, start: int, roster: Clue | Roster, is_listed: bool) -> Mention | None:
        """A name of the GM's own, under a heading. One with no value must be in a list, after its colon."""
        words = _OWN_NAME.match(self.plain, start)
        if not words or roster.read is None or _NONE.match(self.plain, start):
            return None
        labels = {end for end, _ in self.vocabulary.labels_at(self.text, start)}
        for token in islice(TOKEN.finditer(self.plain, start, words.end()), _MOST_WORDS_IN_A_NAME):
            end = token.end()
            name, value = self.text[start:end], self.value_at(end, roster)
            is_complete = _DELIMITER.match(self.plain, end) or _DAMAGE.match(self.plain, end)
            if end in labels and (value or is_complete):
                return None
            if value and "\n" not in value[0] and self.stands_alone(value.end(), with_figures=False):
                said = roster.read(name, **self.groups(value))
                return Mention(start, value.end(), roster, said, is_soft=True)
            if (
                is_listed
                and is_complete
                and re.fullmatch(roster.value, "")
                and not _COLON.match(self.plain, end)
            ):
                return Mention(start, end, roster, roster.read(name), is_soft=True)
        return None

    def starts_a_phrase(self, start: int) -> bool:
        return self.plain[max(start - 2, 0) : start].rstrip(" ")[-1:] in "\n,;.:·|!?—-"

    def is_a_title(self, start: int, end: int) -> bool:
        starts_a_line, following = self.text[start - 1 : start] in "\n", self.text[end : end + 2]
        return following.startswith("\n") or (starts_a_line and not following.islower())

    def stands_alone(self, end: int, with_figures: bool = True) -> bool:
        """Whether what follows is anything but the rest of a sentence."""
        is_followed_by_figures = with_figures and _FIGURES.match(self.plain, end)
        return bool(
            _DELIMITER.match(self.plain, end)
            or self.text[end + 1 : end + 2].isupper()
            or is_followed_by_figures
        )

    def credible(self, run: list[Mention]) -> list[Mention]:
        first = run[0]
        is_in_a_sentence = not (first.has_colon or self.starts_a_phrase(first.start))
        # As the end of a name may be: "Garde du corps 2".
        if (
            is_in_a_sentence
            and self.text[first.start].islower()
            and self.text[first.end : first.end + 1] == "\n"
        ):
            return self.credible([replace(run[1], follows=False), *run[2:]]) if run[1:] else []
        while run and run[-1].said is None and run[-1].clue is not NOTES:
            run.pop()
        if sum(bool(each.fields) for each in run) < 2:
            run = [each for each in run if each.clue not in self.vocabulary.unlabelled]
        if len(run) != 1 or run[0].has_colon or run[0].is_soft or run[0].said is None:
            return run
        return run if not is_in_a_sentence and self.stands_alone(run[0].end) else []
