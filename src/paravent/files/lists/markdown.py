"""The tables of a Markdown page, without its prose."""

import html
import re
from collections.abc import Iterator
from itertools import zip_longest

from paravent.files.grids import Grid, Row, bounded

_RULER = re.compile(r"(?=.*\|)(?=.*[-–—])[-–—:|\s]+")
_HEADING = re.compile(r"(#{1,6})\s(.*)")
_QUOTED = re.compile(r"^(?:\s*+>)++")
_BAR = re.compile(r"(?<!\\)\|")
# `[C+1](griffes)` is no link.
_LINK = re.compile(r"\[\[(?:[^][|]*+\|)?([^][]++)\]\]|\[([^][]++)\]\((?=[^\s()]{0,300}[/.#])[^\s()]++\)")
_EMPHASIS = re.compile(r"(?<![\w\\*])(\*{1,3}|_{1,3}|`)(?=\S)([^*_`]++)(?<=\S)\1(?![\w*])")
_BREAK = re.compile(r"<br\s?/?>", re.IGNORECASE)
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_ENTITY = re.compile(r"&#?\w{1,8};")


def has_a_table(text: str) -> bool:
    return any(map(_RULER.fullmatch, _lines(text)))


def read_markdown(text: str) -> Grid:
    return Grid(bounded(_rows(_lines(text))))


def _lines(text: str) -> list[str]:
    return [_QUOTED.sub("", line).strip() for line in text.split("\n")]


def _rows(lines: list[str]) -> Iterator[Row]:
    titles: dict[int, str] = {}
    is_in_a_table = False
    for number, (line, following) in enumerate(zip_longest(lines, lines[1:], fillvalue=""), 1):
        if heading := _HEADING.fullmatch(line):
            depth = len(heading[1])
            titles = {level: x for level, x in titles.items() if level < depth} | {depth: heading[2]}
            is_in_a_table = False
        elif "|" in line and _RULER.fullmatch(following) and not (is_in_a_table and "-" * 2 not in following):
            is_in_a_table = True
            yield Row(number, _cells(line), captions=tuple(reversed(titles.values())))
        elif line.startswith("|") or (is_in_a_table and "|" in line):
            yield Row(number, _cells(line))
        else:
            is_in_a_table = False


def _cells(line: str) -> tuple[str, ...]:
    cells = _BAR.split(line.removeprefix("|"))
    return tuple(map(_plain, cells if cells[-1] else cells[:-1]))


def _plain(cell: str) -> str:
    cell = _LINK.sub(lambda link: link[1] or link[2], _BREAK.sub("\n", cell).replace("\\|", "|"))
    cell = _ESCAPE.sub(r"\1", _EMPHASIS.sub(r"\2", cell))
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), cell).strip()
