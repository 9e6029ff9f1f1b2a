"""Mends TOML that was copied from a web page or a chat. Every line keeps its number."""

import re

_FENCED = re.compile(r"(\s*)```(?:toml)?[ \t]*(\n.*\n)```\s*", re.DOTALL)
_HARD_SPACE = re.compile(
    r"""(?P<as_typed>
          "{3} (?:\\.|[^\\])*? (?:"{3,5}|\\?\Z)
        | '{3} .*? (?:'{3,5}|\Z)
        | " (?:\\.|[^"\\\n])* "?
        | ' [^'\n]* '?
        | \# [^\n]*
    ) | [\u00a0\u202f]""",
    re.DOTALL | re.VERBOSE,
)


def unpasted(text: str) -> str:
    """`text` with no Markdown fence around it, and no no-break space outside its strings and comments."""
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    return _HARD_SPACE.sub(lambda match: match["as_typed"] or " ", text)
