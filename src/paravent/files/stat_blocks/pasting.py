"""Text as PDF readers, web pages and chats copy it, without what only served the page."""

import re
import unicodedata

from paravent.language.normalizing import normalized

PAGE_BREAK = "\f"
_SOFT_HYPHEN = re.compile(r"[\u00ad\u0002\ufffe]\s?")
_FONT_FORMS = re.compile(r"[\ufb00-\ufb06\uff01-\uff5e]")
_UNSEEN = ("Cc", "Cf", "Cs", "Cn")
_MARKUP = re.compile(
    r"^ *(?:(?:[>•▪●◦‣]|#{1,6}|[-–—*](?= [^\W\d])) *)+|\*\*|__|^ *```\w*$|^[-=_|: ]{3,}$", re.MULTILINE
)
_ITALICS = re.compile(r"(?<![\w*])([*_])([^*_\n]{1,80})\1(?![\w*])")
_BROKEN_WORD = re.compile(r"(?<![^\W\d_])([^\W\d_]{2,30})[-‐]\n([a-zà-ÿœ]{2,30})")
_COMPOUND = re.compile(r"(?<![^\W\d_])(?=([^\W\d_]{2,30}-[^\W\d_]{2,30}))")
_OFTEN_HYPHENATED = frozenset(
    ("mort", "morts", "demi", "chauve", "loup", "loups", "peut", "celui", "celle", "ceux")
)


def tidied(text: str) -> str:
    """With single spaces, and no markup. A page break is a line of its own."""
    text = _SOFT_HYPHEN.sub("", re.sub(r"\r\n?|[\v\x85\u2028\u2029]", "\n", text))
    text = _FONT_FORMS.sub(lambda found: normalized("NFKC", found[0]), text)
    text = normalized("NFC", text).translate({ord(x): _seen_as(x) for x in set(text)})
    text = _ITALICS.sub(r"\2", _MARKUP.sub("", re.sub(" +", " ", text)))
    lines = text.replace(PAGE_BREAK, f"\n{PAGE_BREAK}\n").split("\n")
    # French sets a space before a colon, so a line may break there.
    return "\n".join(line.strip(" |") for line in lines).replace("\n:", " :")


def _seen_as(character: str) -> str:
    if character in ("\n", PAGE_BREAK):
        return character
    # An icon font's glyphs are private characters, or unknown ones.
    if character.isspace() or character == "\ufffd" or unicodedata.category(character) == "Co":
        return " "
    return "" if unicodedata.category(character) in _UNSEEN else character


def unhyphenated(text: str) -> str:
    compounds = set(_COMPOUND.findall(text.lower()))

    def mended(found: re.Match[str]) -> str:
        whole = f"{found[1]}-{found[2]}"
        return (
            whole
            if whole.lower() in compounds or found[1].lower() in _OFTEN_HYPHENATED
            else found[1] + found[2]
        )

    return _BROKEN_WORD.sub(mended, text)
