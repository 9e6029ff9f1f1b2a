"""Labels that stand apart from their values."""

import re
from itertools import groupby, pairwise

from paravent.files.stat_blocks.letters import TOKEN
from paravent.files.stat_blocks.scanning import mentions
from paravent.files.stat_blocks.vocabulary import Vocabulary

_FEWEST_COLUMNS = 3
_FEWEST_STACKED = 4


def _labels_filling(vocabulary: Vocabulary, line: str) -> list[str]:
    """Empty unless the line holds labels and nothing else."""
    labels, at = [], 0
    while token := TOKEN.search(line, at):
        if not (found := vocabulary.labels_at(line, token.start())):
            return []
        at = found[0][0]
        labels.append(line[token.start() : at])
    return labels


def paired(vocabulary: Vocabulary, text: str) -> str:
    """A row of labels above a row of values becomes one line: `FOR 4, AGI 3, CON 3`."""
    lines = text.split("\n")
    filled = [at for at, line in enumerate(lines) if line]
    for above, below in pairwise(filled):
        labels, values = _labels_filling(vocabulary, lines[above]), re.split(r"[ |]+", lines[below])
        if len(labels) == len(values) >= _FEWEST_COLUMNS and values[0][:1].isdigit():
            lines[above], lines[below] = ", ".join(map(" ".join, zip(labels, values, strict=True))), ""
    return "\n".join(lines)


def untorn(vocabulary: Vocabulary, text: str) -> tuple[str, bool]:
    """Some PDF readers copy a column of labels, then that of the values. Also says if this one did.

    Where the next lines are as many values that suit them, each label gets its own.
    """
    lines, is_torn = text.split("\n"), False
    filled = [at for at, line in enumerate(lines) if line]
    are_labels = [len(_labels_filling(vocabulary, lines[at])) == 1 for at in filled]
    for are, stack in groupby(range(len(filled)), are_labels.__getitem__):
        ranks = list(stack)
        if are and len(ranks) >= _FEWEST_STACKED:
            is_torn = True
            pairs = list(
                zip(
                    filled[ranks[0] : ranks[-1] + 1],
                    filled[ranks[-1] + 1 : ranks[-1] + 1 + len(ranks)],
                    strict=False,
                )
            )
            if len(pairs) == len(ranks) and all(_suits(vocabulary, lines[x], lines[y]) for x, y in pairs):
                for label, value in pairs:
                    lines[label], lines[value] = f"{lines[label]} {lines[value]}", ""
    return "\n".join(lines), is_torn


def _suits(vocabulary: Vocabulary, label: str, value: str) -> bool:
    meanings = [meaning for end, meaning in vocabulary.labels_at(label, 0) if not TOKEN.search(label, end)]
    takes_anything = any(not each.clue.value or each.clue.read is None for each in meanings)
    is_read = any(each.start == 0 for each in mentions(vocabulary, f"{label} {value}", False))
    return is_read or (takes_anything and any(map(str.isdigit, value)))
