"""Sound input, slightly spoiled: it gets much further than noise does."""

import re
from copy import deepcopy

ODD_VALUES = [None, True, False, 0, -1, 1, 3, 999, 10**40, 1.5, "", " ", "x", "1d6", "²", "\x00", "é" * 300]
ODD_VALUES += ["9" * 5000, [], [None], [[7]], ["x", "x"], [{}], {}, {"name": 7}, {"x": {"y": []}}]
ODD_TEXTS = ["", "0", "-1", "1.5", "1,5", "1e999", "nan", "inf", "²", "٣", "9" * 30, "9" * 5000, "true", "x"]
ODD_TEXTS += ['""', '"x"', "[]", "[1]", "[[]]", "{}", "[{}]", "{a = 1}", "2020-01-01", "07:30:00", "1d0"]
ODD_TEXTS += [*"\"'[]{}=,;.:#()\\\n\r\t\x00\ufeff\u200b", "[" * 2000, "a." * 500]
_PIECE = re.compile(r'"[^"\n]*"|\w+|.', re.DOTALL)


def spoiled_text(random, text):
    pieces = _PIECE.findall(text)
    words = [index for index, piece in enumerate(pieces) if len(piece) > 1 or piece.isalnum()]
    for _ in range(random.randint(1, 2)):
        index = random.choice(words if random.random() < 0.8 else range(len(pieces)))
        pieces[index] = random.choice(ODD_TEXTS) if random.random() < 0.6 else pieces[random.choice(words)]
    return "".join(pieces)


def spoiled_data(random, data, likely=()):
    """One value, at any depth, is dropped or replaced: by an odd one, or one of the `likely`."""
    data = deepcopy(data)
    holder, key = random.choice(list(_places(data)))
    if random.random() < 0.1:
        del holder[key]
    else:
        holder[key] = deepcopy(random.choice(likely if likely and random.random() < 0.3 else ODD_VALUES))
    return data


def _places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from _places(data[key])
