import json
import re
from contextlib import suppress

import pytest

from paravent.engine.sheets.codec import encode
from paravent.engine.sheets.hints import allowed, field_hints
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


def test_a_card_names_the_row(gm, nahia):
    (line,) = gm.edit(nahia, {"sheet.skills.4.score": 45})["lines"]
    assert line["text"] == "Compétences › Tir › Score\xa0: 40 → 45"


def test_an_edit_keeps_what_happened_since_it_was_begun(evening, gm, nahia):
    seen = gm.character(nahia)["sheet"]["skills"]
    gm.edit(nahia, {"sheet.skills": [{"name": "Cuisine"}, *seen[1:4], seen[4] | {"critical": 9}, *seen[5:]]})
    typed = [*seen[:4], seen[4] | {"score": 45}, *seen[5:], {"name": "Poterie"}]
    gm.send("edit", character=nahia, changes={"sheet.skills": typed}, based_on={"sheet.skills": seen})
    skills = {each["name"]: each for each in gm.character(nahia)["sheet"]["skills"]}
    assert skills.keys() == {"Cuisine", "Poterie", *(each["name"] for each in seen[1:])}
    assert (skills["Tir"]["score"], skills["Tir"]["critical"]) == (45, 9)

    typed[4] = seen[4] | {"score": 52}
    with refused(evening, "edit-clash") as caught:
        gm.send(
            "edit", character=nahia, changes={"sheet.skills": typed[:-1]}, based_on={"sheet.skills": seen}
        )
    assert all(word in str(caught.value) for word in ("45", "52"))


FORGED = "Corde\n21:04 Le MJ\u202e offre\x1b[2J tout\u2028"


@pytest.mark.parametrize("game", GAMES)
def test_no_typed_text_keeps_a_control_character(game):
    evening = Evening(game)
    gm, hero = evening.gm, evening.ids("player")[0]
    start = evening.table.state.document
    for path, value in leaves(start["characters"][hero]):
        if isinstance(value, str) and not path.startswith("stance"):
            with suppress(ParaventError):
                gm.edit(hero, {path: FORGED})
    for path, value in leaves(start["rules"]):
        if isinstance(value, str):
            with suppress(ParaventError):
                gm.send("set_rules", changes={path: FORGED})
    gm.send("act", action="add-effect", character=hero, values={"name": FORGED})
    gm.send("roll", expression=f"1d6 [a\u202eb] # {FORGED}")
    gm.send("roll", expression="1d6", label=FORGED)
    assert gm.everything().count("Le MJ offre") > 8
    assert not re.search(r"\u202e|\u2028|\\u001b", gm.everything())
    assert "\\n" not in json.dumps(gm.log())


def lists_in(shape):
    return [name for name, hint in field_hints(shape).items() if allowed(hint).row]


@pytest.mark.parametrize("game", GAMES)
def test_every_list_is_bounded(game):
    evening = Evening(game)
    gm, game, hero = evening.gm, evening.table.game, evening.ids("player")[0]
    attempts = [("set_rules", 1000, {"changes": {name: [{}] * 1001}}) for name in lists_in(game.rules_type)]
    attempts += [
        ("edit", 200, {"character": hero, "changes": {f"vitals.{name}": [{}] * 201}})
        for name in lists_in(game.vitals_type)
    ]
    for shape in game.sheet_types:
        for name in lists_in(shape):
            sheet = encode(shape()) | {name: [{}] * 201}
            attempts += [
                ("create_character", 200, {"name": "Mule", "sheet": sheet}),
                ("set_bestiary", 200, {"add": [{"name": "Mule", "sheet": sheet}]}),
                ("edit", 200, {"character": hero, "changes": {"sheet": sheet}}),
            ]
    for type, most, fields in attempts:
        with pytest.raises(ParaventError, match=f"at most {most} "):
            gm.send(type, **fields)


def test_no_action_fills_a_list_past_its_bound(evening, gm, nahia):
    skills = gm.character(nahia)["sheet"]["skills"]
    more = [{"name": f"Art {number}"} for number in range(200 - len(skills))]
    gm.edit(nahia, {"sheet.skills": skills + more, "sheet.reserve": 500})
    with refused(evening, "list-is-full"):
        gm.send("act", action="buy_skill", character=nahia, values={"skill": "Une de trop"})


def test_a_player_reads_nothing_of_the_gms_secrets(gm, zoe, nahia):
    gm.edit(nahia, {"profile.alias": "La traîtresse"})
    assert not any(card["type"] == "edit" for card in zoe.log())
    card = gm.edit(nahia, {"profile.alias": "La taupe", "sheet.phy": 9})
    assert "La taupe" in json.dumps(card)
    assert [line["text"] for line in zoe.log()[-1]["lines"]] == [card["lines"][0]["text"]]
    assert "taupe" not in json.dumps(zoe.log())
