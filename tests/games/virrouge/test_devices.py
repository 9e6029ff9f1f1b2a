"""What a device tells of itself."""

from paravent.games.virrouge import VIRROUGE
from paravent.games.virrouge.gear import goods
from tests.table.evening import Evening, refused

RELIC = {"name": "Relique", "price": 5, "power": "Rayonnement"}
CURSE = {
    "conditions": [{"name": "Irradié", "checks": -10, "secret": True}],
    "powers": [{"name": "Rayonnement", "trigger": "always", "condition": "Irradié"}],
}


def test_every_device_gives_a_listed_power_and_the_shop_says_which():
    rules = VIRROUGE.proofread(VIRROUGE.house_rules({}))
    devices = [item for item in rules.items if item.power]
    assert devices
    for item in devices:
        assert item.power in {power.name for power in rules.powers}
        assert item.power in goods.effect(rules, item).render("fr")


def test_a_secret_power_stays_out_of_the_shop_and_follows_its_device_unseen():
    evening = Evening("virrouge")
    gm, orso, nahia = evening.gm, evening.id_of("Orso"), evening.id_of("Nahia")
    leo, zoe = evening.join("Léo", orso), evening.join("Zoé", nahia)
    gm.send("set_rules", changes=CURSE)
    with refused(evening, "invalid-data"):
        gm.send("set_rules", changes={"items": [RELIC]})
    gm.edit(orso, {"sheet.items": [RELIC]})
    leo.send("act", action="barter", character=orso, values={"partner": nahia, "give": ["Relique"]})
    zoe.answer(choice="accept")
    scene = VIRROUGE.thaw(evening.table.state.world)
    assert [[each.name for each in scene[id].conditions] for id in (orso, nahia)] == [[], ["Irradié"]]
    for player in (leo, zoe):
        assert "Relique" in player.everything()
        assert "Rayonnement" not in player.everything()
