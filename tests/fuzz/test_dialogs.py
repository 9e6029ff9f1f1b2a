from typing import get_args

import pytest

from paravent.engine.registry import all_games
from paravent.engine.sheets.codec import encode
from paravent.web.dialogs import AnyDraft
from tests.api.client import open_table, refusal
from tests.fuzz.mutations import spoiled_data

DRAFTS = {get_args(each.model_fields["dialog"].annotation)[0]: each for each in get_args(AnyDraft)}


def sound_fields(gm, game):
    """A value that makes sense at this table, for each field that needs one."""
    table = gm.http.app.state.club.table(gm.table)
    hero, other, *_ = table.state.document["characters"]
    stored = {part: table.state.document["characters"][hero][part] for part in ("profile", "sheet", "vitals")}
    check = gm.ok("GET", f"characters/{hero}/offers")["favourites"][0]["values"]
    fields = gm.ok("POST", "forms", {"character": hero, "values": check})["fields"]
    values = {field["name"]: None for field in fields} | check
    card = gm.send("check", character=hero, values=check)
    while card["prompts"]:
        card = gm.send("answer", prompt=card["prompts"][0]["id"])
    return {
        "character": hero,
        "characters": [hero],
        "values": values,
        "first": {"character": hero, "values": values},
        "second": {"character": other, "values": values},
        "entry": card["id"],
        "prompt": gm.send("request", characters=[other], values=check)["prompts"][0]["id"],
        "rule": next(iter(game.rules)),
        "generator": "extra",
        "model": next(iter(game.foes)),
        "page": gm.ok("POST", "pages", {"title": "Crypte", "text": "`2d6` %%Caché%%"})["id"],
        "kind": "name",
        "plan": [{"key": 1, "name": "Cour"}, {"key": 2, "name": "Rue", "ways": {"1": "open"}}],
        "sides": [[hero], [other]],
        "party": [],
        "foes": f"2 {next(iter(game.foes))}",
        "sheet": stored["sheet"],
        "edited": stored,
        "rules": table.state.document["rules"],
    }


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_spoiled_draft_is_drawn_or_refused(http, random, game):
    gm = open_table(http, game.id)
    sound, url = sound_fields(gm, game), f"/tables/{gm.table}/dialog"
    likely = [value for value in sound.values() if isinstance(value, str)]
    choices = encode(game.creation.completed(random, game.rules_type(), {}))
    zoe = gm.join("Zoé")
    zoe.send("create_character", name="Zoé", sheet={})
    for dialog, shape in DRAFTS.items():
        draft = shape(dialog=dialog, **{x: sound[x] for x in shape.model_fields if x in sound})
        fields = draft.model_dump(mode="json", exclude={"dialog"})
        if dialog == "creation":
            fields |= {"values": choices, "step": 99}
        if dialog == "power":
            fields |= {"row": sound["rules"]["powers"][0], "condition": sound["rules"]["conditions"][0]}
            fields |= {"writes_condition": True, "holders": {sound["character"]: True}}
        if dialog == "stat-blocks":
            fields["text"] = "Bob : FOR 4, AGI 3, PV 4, PHY 9, Combat 7, Classe 2, Génie 3"
        caller = zoe if dialog == "revision" else gm
        if dialog == "revision":
            fields["character"] = zoe.ok("GET")["seat"]["character"]
        assert http.post(url, json={"dialog": dialog, **fields}, headers=caller.headers).is_success, dialog
        for _ in range(12):
            spoiled = {"dialog": dialog, **spoiled_data(random, fields, likely)}
            response = http.post(url, json=spoiled, headers=caller.headers)
            assert response.is_success or refusal(response)[0] in (403, 404, 409, 422), spoiled
    assert http.get(f"/tables/{gm.table}", headers=gm.headers).is_success


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_a_number_in_every_field_of_a_check_is_drawn(http, game):
    gm = open_table(http, game.id)
    sound = sound_fields(gm, game)
    for name in sound["values"]:
        draft = {"dialog": "action", "character": sound["character"], "values": sound["values"] | {name: 1.5}}
        assert http.post(f"/tables/{gm.table}/dialog", json=draft, headers=gm.headers).is_success
