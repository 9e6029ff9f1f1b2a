"""A formula follows the score that it names, when a table renames that skill."""

from typing import Any

from paravent.engine.powers.formulas import number_key, with_names_changed
from paravent.engine.powers.rows import Powered
from paravent.engine.sheets.hints import Allowed, Path, with_texts
from paravent.engine.sheets.naming import Renames


def formulas_following(renames: Renames, old: object, new: object, written: Any) -> Any:
    """`written` is `new` as plain data. A weapon that is called after a score renames none."""
    if not (renames and isinstance(old, Powered) and isinstance(new, Powered)):
        return written
    were, are = ({number_key(name) for name in each.score_names()} for each in (old, new))
    pairs = ((number_key(was), number_key(now)) for names in renames.values() for was, now in names.items())
    changed = {was: now for was, now in pairs if was in were and now in are}

    def rewrite(path: Path, shape: Allowed, text: str) -> str:
        is_a_formula = path[0] in ("conditions", "powers") and path[-1] not in ("name", "text")
        return with_names_changed(text, changed) if is_a_formula else text

    return with_texts(type(new), written, rewrite)
