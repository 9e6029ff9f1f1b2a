"""Mends TOML that was copied from a web page or a chat. Every line keeps its number."""

import re

_FENCED = re.compile(r"(\s*)```(?:toml)?[ \t]*(\n.*\n)```\s*", re.DOTALL)
_STRING_OR_COMMENT = r"""(?P<as_typed>
          "{3} (?:\\.|[^\\])*? (?:"{3,5}|\\?\Z)
        | '{3} .*? (?:'{3,5}|\Z)
        | " (?:\\.|[^"\\\n])* "?
        | ' [^'\n]* '?
        | \# [^\n]*
    )"""
_HARD_SPACE = re.compile(_STRING_OR_COMMENT + r"| [\u00a0\u202f]", re.DOTALL | re.VERBOSE)
_WORDS = re.compile(
    _STRING_OR_COMMENT
    + r"| (?P<words> \w (?: [\w\u0300-\u036f’-] | [ ']\w )*+ ) (?P<ends_key> [ \t]*[=.\]] )?",
    re.DOTALL | re.VERBOSE,
)


def unpasted(text: str) -> str:
    """`text` with no Markdown fence around it, and no no-break space outside its strings and comments."""
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    return _HARD_SPACE.sub(lambda match: match["as_typed"] or " ", text)


def with_quoted_keys(text: str) -> str:
    """TOML wants quotes around a key with an accent or a space, which nobody expects of `Génie = 4`."""

    def quoted(match: re.Match[str]) -> str:
        needs_quotes = match["ends_key"] and not re.fullmatch(r"[\w-]+|\d.*", match["words"], re.ASCII)
        return f'"{match["words"]}"{match["ends_key"]}' if needs_quotes else match[0]

    return _WORDS.sub(quoted, text)
