"""Which language to speak when the command line does not say."""

import locale
import os
import re
import sys

from paravent.language import Language

_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
# Windows spells its locales out, as in `French_France`. C and POSIX say nothing of the user.
_SPOKEN: dict[str, Language] = {"fr": "fr", "french": "fr", "c": "fr", "posix": "fr", "": "fr", "en": "en"}


def user_language() -> Language:
    setting = next(filter(None, map(os.environ.get, _VARIABLES)), None) or _system_locale()
    # LANGUAGE may list several, in order of preference.
    preferences = [re.split(r"[_.@-]", name.lower())[0] for name in setting.split(":") if name] or [""]
    return next((_SPOKEN[code] for code in preferences if code in _SPOKEN), "en")


def _system_locale() -> str:
    return locale.setlocale(locale.LC_CTYPE) if sys.platform == "win32" else ""
