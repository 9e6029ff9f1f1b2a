"""Copies entries into a table or a library, with the rows that they name."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from paravent.engine import Game, Values
from paravent.engine.sheets.codec import InvalidDataError, decode, encode
from paravent.engine.sheets.schema import MOST_LISTED
from paravent.language import InvalidInputError, Text, fold
from paravent.table.commands.bestiary import MOST_MODELS, first_few
from paravent.table.differences.comparing import Row, differences
from paravent.table.differences.labels import field_label, told
from paravent.table.errors import ConflictError
from paravent.table.library.stock import FOES, Key, Stock
from paravent.table.state import Model, State
from paravent.table.storage.house_rules import written_rules
from paravent.table.words import t

_DISCREET = ("powers", "conditions")
"""Players know no row of these lists until they meet it."""


@dataclass(frozen=True)
class Parcel:
    entries: Mapping[Key, Values]
    unlisted: frozenset[Key]
    """Those that come for their holder alone: on a list, players would learn of them."""
    unlike: list[Key]
    """Rows that are named, and that the receiver has otherwise. It keeps its own."""

    @classmethod
    def of(
        cls, source: Stock, receiver: Stock, wanted: Mapping[Key, Values], held: Collection[Key] = ()
    ) -> "Parcel":
        """The `wanted` entries, and what the receiver lacks of the rows that they name or that are `held`."""

        def is_lacking(key: Key) -> bool:
            return key not in receiver.entries

        source = replace(source, entries={**source.entries, **wanted})
        held = [key for key in sorted(held) if key in source.entries]
        needed = [*held, *source.needed_by([*wanted, *filter(is_lacking, held)], is_lacking)]
        lacking = {key: source.entries[key] for key in needed if is_lacking(key) and key not in wanted}
        rows = [key for key in wanted if key[0] != FOES]
        listed = {*source.needed_by(rows, is_lacking), *(key for key in lacking if key[0] in _DISCREET)}
        # A formula holds no row: off its list, a skill that it names would be dropped.
        listed.update(*map(source.mentioned_by, lacking))
        both = (key for key in dict.fromkeys(needed) if not is_lacking(key) and key not in wanted)
        unlike = [key for key in both if receiver.entries[key] != source.entries[key]]
        return cls({**wanted, **lacking}, frozenset(lacking.keys() - listed), unlike)

    def delivered(self, game: Game, state: State) -> State:
        try:
            after = with_entries(game, state, self.entries, self.unlisted)
            if after.everyone.rules is not state.everyone.rules:
                game.proofread(after.everyone.rules)
        except InvalidDataError as error:
            names = first_few(each["name"] for each in self.entries.values())
            problem = error.labelled(lambda place: None)
            raise InvalidInputError(t("entries-do-not-fit", names=names, problem=problem)) from None
        require_room(game, state, after, {listed for listed, _ in self.entries})
        return after

    def told(self, receiver: Stock) -> list[Text]:
        """What it changes for the receiver."""
        game, lines, added = receiver.game, [], dict[str, list[str]]()
        for key, entry in self.entries.items():
            if key in receiver.entries and (changes := changes_told(game, receiver.entries[key], entry)):
                lines += changes
            elif key not in receiver.entries or key in receiver.retired:
                added.setdefault(key[0], []).append(entry["name"])
        copied = [
            t("entries-copied", list=field_label(game, x), names=first_few(added[x], 20)) for x in added
        ]
        kept = first_few((receiver.entries[key]["name"] for key in self.unlike), 20)
        return [*copied, *([t("own-version-kept", names=kept)] if kept else []), *lines]


def with_entries(
    game: Game, state: State, entries: Mapping[Key, Values], unlisted: Collection[Key] = ()
) -> State:
    """Each takes the place of its namesake, or else comes last."""
    foes = {
        name: Model(entry["name"], encode(game.character("", entry["sheet"]).sheet))
        for (listed, name), entry in entries.items()
        if listed == FOES
    }
    state = replace(state, bestiary={**state.bestiary, **foes}) if foes else state
    rows = {key: entry for key, entry in entries.items() if key[0] != FOES}
    if not rows:
        return state
    written = dict(written_rules(state.everyone.rules))
    for listed in {listed for listed, _ in rows}:
        coming = {name: row for (each, name), row in rows.items() if each == listed}
        written[listed] = [coming.pop(fold(row["name"]), row) for row in written[listed]]
        written[listed] += coming.values()
    if "retired" in written:
        written["retired"] = [x for x in written["retired"] if (x["table"], fold(x["name"])) not in rows]
        written["retired"] += [{"table": x[0], "name": rows[x]["name"]} for x in rows if x in unlisted]
    old, rules = state.everyone, decode(game.rules_type, written)
    carried = (game.under_new_rules(old.rules, rules, each) for each in old.characters.values())
    return replace(state, everyone=replace(old, rules=rules).put(*carried))


def require_room(game: Game, before: State, after: State, lists: Iterable[str]) -> None:
    if len(after.bestiary) > max(MOST_MODELS, len(before.bestiary)):
        raise ConflictError(t("too-many-models", most=MOST_MODELS))
    for listed in (each for each in lists if each != FOES):
        old, new = (len(getattr(each.world.rules, listed)) for each in (before, after))
        if new > max(MOST_LISTED, old):
            raise ConflictError(t("list-is-full", list=field_label(game, listed), most=MOST_LISTED))


def changes_told(game: Game, before: Values, after: Values, named: bool = True) -> list[Text]:
    """Field by field. A foe's are those of its sheet."""
    old, new = ({"name": each["name"], **each.get("sheet", each)} for each in (before, after))
    return [told(game, each) for each in differences(old, new, (Row(after["name"], 1),) if named else ())]
