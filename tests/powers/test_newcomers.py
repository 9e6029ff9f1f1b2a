"""A player cannot read a foe's power by writing its name on a new sheet."""

import pytest

from paravent.engine.sheets.codec import encode
from paravent.language import InvalidInputError
from tests.table.evening import GAMES, Evening

BREATH = {"name": "Souffle noir", "text": "Il éteint les lampes.", "damage": "7d6"}


@pytest.mark.parametrize("game", GAMES)
def test_a_foes_power_is_refused_on_a_players_new_sheet(game):
    evening = Evening(game)
    gm, zoe = evening.gm, evening.join("Zoé")
    gm.send("set_rules", changes={"powers": [*encode(evening.table.state.world.rules)["powers"], BREATH]})
    gm.edit(evening.ids("foe")[0], {"sheet.powers": [{"name": BREATH["name"]}]})
    sheet = gm.character(evening.ids("player")[0])["sheet"]
    with pytest.raises(InvalidInputError, match=r"(?i)souffle noir"):
        zoe.send("create_character", name="Espionne", sheet=sheet | {"powers": [{"name": "souffle noir"}]})
    zoe.send("create_character", name="Espionne", sheet=sheet)
    assert BREATH["text"] not in zoe.everything()
