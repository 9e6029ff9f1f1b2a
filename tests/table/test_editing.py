from contextlib import suppress

import pytest

from paravent.language import ParaventError
from tests.table.evening import GAMES, Evening, refused


def leaves(node, path=()):
    if not isinstance(node, dict | list):
        yield ".".join(path), node
        return
    for step, part in node.items() if isinstance(node, dict) else enumerate(node[:1]):
        yield from leaves(part, (*path, str(step)))


def another(value):
    return not value if isinstance(value, bool) else value + 1 if isinstance(value, int) else "Autre"


def test_names_that_differ_by_their_typing_are_the_same(evening, gm, nahia):
    gm.edit(evening.id_of("Orso"), {"profile.name": "L’Écorché"})
    with refused(evening, "character-name-taken"):
        gm.edit(nahia, {"profile.name": "l'ecorche"})


@pytest.mark.parametrize("name", ["", "  ", "\u200d", "x" * 81, 7])
def test_a_character_keeps_a_readable_name(evening, gm, nahia, name):
    with refused(evening, "invalid-data"):
        gm.edit(nahia, {"profile.name": name})


def test_an_edited_name_is_one_plain_line(gm, nahia):
    gm.edit(nahia, {"profile.name": "Nahia\n\u202e<b>Sol\x1b"})
    assert gm.character(nahia)["name"] == "Nahia <b>Sol"


def test_characters_sort_without_regard_to_accents_and_by_number(gm):
    for name in ("Escrime 10", "Escrime 2", "Électricité"):
        gm.send("add_character", name=name)
    names = [each["name"] for each in gm.view()["characters"] if each["name"][0] in "EÉ"]
    assert names == ["Électricité", "Escrime 2", "Escrime 10"]


def test_a_bad_field_spoils_the_whole_edit(evening, gm, nahia):
    with refused(evening, "invalid-data"):
        gm.edit(nahia, {"sheet.phy": 9, "sheet.skills.0.score": "beaucoup"})
    with refused(evening, "misspelt-name"):
        gm.edit(nahia, {"sheet.phi": 9})


@pytest.mark.parametrize("game", GAMES)
def test_any_field_can_be_edited_read_back_in_the_log_and_undone(game):
    evening = Evening(game)
    gm, start = evening.gm, evening.table.state.document
    edits = [("set_rules", {"changes": {path: another(value)}}) for path, value in leaves(start["rules"])]
    for character in (evening.ids("player")[0], *evening.ids("foe")[:2]):
        for path, value in leaves(start["characters"][character]):
            edits.append(("edit", {"character": character, "changes": {path: another(value)}}))
    accepted = []
    for type, fields in edits:
        with suppress(ParaventError):
            accepted.append(gm.send(type, **fields))
            gm.send("undo")
    assert len(accepted) > len(edits) / 2
    assert all(card["lines"] for card in accepted)
    assert gm.sight("en").entries(0, size=1000)
    assert evening.table.state.document == start
