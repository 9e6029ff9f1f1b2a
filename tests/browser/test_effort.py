"""What a fight costs the GM when nobody has a phone out, counted in clicks and typed totals."""

from playwright.sync_api import expect

from tests.browser.fighting import ids
from tests.browser.stage import newest_card


class Hands:
    """Each click, and each total with its Enter, counts for one."""

    def __init__(self, gm):
        self.gm, self.count = gm, 0

    def _do(self, action):
        with self.gm.expect_response("**/commands*"):
            action()
        expect(self.gm.locator("[data-busy]")).to_have_count(0)
        self.count += 1

    def click(self, selector):
        self._do(self.gm.locator(selector).click)

    def call(self, typed, aim=None):
        """Into whichever box has the focus, with no click."""
        expect(self.gm.locator(".call input:focus")).to_have_count(1)
        if aim:
            expect(self.gm.locator(".call:focus-within .aim")).to_have_text(aim)
        self.gm.keyboard.type(str(typed))
        self._do(lambda: self.gm.keyboard.press("Enter"))


def without_phones(stage, game="imputrescibles"):
    gm = stage.gm(game)
    api = stage.api(gm)
    api.send("remove_characters", characters=ids(api, "foe"))
    gm.locator("#real-dice").click()
    gm.locator("#party-dice").click()
    expect(gm.locator("#party-dice")).to_have_attribute("aria-pressed", "true")
    return gm, api


def start(gm):
    gm.locator("#start-fight").click()
    gm.locator("#weapons-drawn button").click()
    gm.locator("#weapons-drawn [aria-pressed=true]").wait_for()
    gm.locator("#send").click()
    gm.locator("#next").wait_for()


def at_rest(gm, api):
    """The table, once the foes have played by themselves and the page shows it."""
    view = api.ok("GET")
    if view["fight"]["foes_are_due"] and not view["pending"]:
        expect(newest_card(gm)).to_have_attribute("data-type", "play_foes")
        view = api.ok("GET")
    card = view["pending"][0] if view["pending"] else api.log()[-1]
    gm.locator(
        f"#prompt-{card['prompts'][0]['id']}" if card["prompts"] else f"#card-{card['id']}-{card['seq']}"
    ).wait_for()
    expect(gm.locator("[data-busy]")).to_have_count(0)
    return view


def play_out_the_round(hands, api, totals):
    """Heroes attack, and call the next of `totals` for 2d6 and a 3 for one die. Questions take the advice."""
    while (view := at_rest(hands.gm, api))["pending"] or view["fight"]["active"]:
        prompt = view["pending"] and view["pending"][0]["prompts"][0]
        if prompt and not (dice := prompt["dice"] or prompt["dice_ahead"]):
            hands.click(".prompt .main")
        elif prompt:
            hands.call(next(totals) if dice["count"] == 2 else 3)
        elif hands.gm.locator("#lead-move .call").count():
            hands.call(next(totals))
        else:
            hands.click("#moves .offer >> nth=0")


def in_turn(*totals):
    while True:
        yield from totals


def test_a_round_of_four_against_three_takes_four_totals_for_initiative_and_twenty_at_most(stage):
    gm, api = without_phones(stage)
    api.send("add_foes", foes="3 zombies", automatic=True)
    expect(gm.locator(".crowd")).to_have_count(1)
    start(gm)
    gm.locator("#hands-off").click()
    gm.locator("#hands-off[aria-pressed=true]").wait_for()
    hands = Hands(gm)
    # The zombies go last, and the first of them hits.
    stage.dice.faces.extend([4, 4, 4, 5, 5, 5, 1, 2, 2])
    hands.click("#next")
    # Hazel, John, Luigi and Ruth, whose AGI + PER are 7, 6, 7 and 7.
    for total, threshold in zip((5, 6, 3, 8), (7, 6, 7, 7), strict=True):
        hands.call(total, f"{threshold} ou moins")
    assert (hands.count, api.ok("GET")["pending"]) == (1 + 4, [])
    expect(newest_card(gm).locator(".note").first).to_contain_text("Ordre")
    play_out_the_round(hands, api, in_turn(7, 9, 5, 10))
    attacks = [card for card in api.log() if card["type"] == "act" and "Attaquer" in card["title"]]
    assert len({card["title"] for card in attacks}) == 4
    assert hands.count <= 20


def test_a_wrong_total_is_refused_with_its_cause_and_its_row_stays(stage):
    gm, api = without_phones(stage)
    api.send("request", characters=ids(api, "player")[:2], values={"preset": "run"})
    boxes, hands = gm.locator(".call input"), Hands(gm)
    boxes.first.click()
    hands.call(13)
    expect(gm.locator("#toast")).to_contain_text("de 2 à 12")
    expect(boxes).to_have_count(2)
    expect(boxes.first).to_be_focused()
    hands.call("2 3")
    hands.call(11)
    expect(boxes).to_have_count(0)
    assert [line["dice"] for line in api.log()[-1]["lines"] if line["kind"] == "roll"] == [[2, 3], []]


def test_a_pool_is_typed_as_its_faces_run_together(stage):
    gm, api = without_phones(stage, "evolution1")
    hands = Hands(gm)
    hands.click("#favourites [data-command] >> nth=0")
    count = api.ok("GET")["pending"][0]["prompts"][0]["dice"]["count"]
    hands.call("2345234523"[:count])
    assert api.log()[-1]["lines"][0]["dice"] == [2, 3, 4, 5, 2, 3, 4, 5, 2, 3][:count]


def prepare_the_siege(gm):
    gm.locator("#panels button").nth(1).click()
    gm.get_by_role("button", name="Préparer une rencontre").click()
    gm.locator("input[name=foes]").fill("12 zombies")
    gm.locator("#own-places summary").click()
    for index, name in enumerate(("Épicerie", "Rue")):
        gm.locator("#add-place").click()
        gm.locator(f'input[name="plan.{index}.name"]').fill(name)
    gm.locator("#spot-2 .chip").click()
    expect(gm.locator("#spot-2 .chip")).to_contain_text("fermé")
    gm.locator("#keep").click()
    gm.locator("#encounters").get_by_role("button", name="Ouvrir").click()
    gm.locator("#send").click()
    expect(gm.locator("#places .place").last).to_contain_text("Zombie ×12")


def test_twelve_zombies_behind_a_barricade_that_gives_way(stage):
    gm, api = without_phones(stage)
    prepare_the_siege(gm)
    start(gm)
    hands, zombies = Hands(gm), ids(api, "foe")
    api.send("set_rules", changes={"keeps_initiative": True})
    hands.click("#next")
    for total in (5, 7, 3, 8):
        hands.call(total)

    def foes_play():
        """Once the heroes have let their actions pass: one click, and one card."""
        for hero in ids(api, "player"):
            while next(x for x in api.ok("GET")["fight"]["fighters"] if x["id"] == hero)["actions"]:
                api.send("act", action="pass", character=hero, override=True)
        entries, before = len(api.log()), hands.count
        hands.click("#play-foes")
        assert (hands.count - before, len(api.log()) - entries) == (1, 1)
        assert api.ok("GET")["fight"]["active"] is None

    foes_play()
    expect(newest_card(gm).locator("> .note")).to_have_count(1)
    expect(newest_card(gm)).to_contain_text("personne à portée")
    hands.click("#places .way")
    hands.click("#next")
    foes_play()
    expect(gm.locator("#places .place").first).to_contain_text("Zombie ×12")
    hands.click("#undo")
    expect(gm.locator("#places .place").last).to_contain_text("Zombie ×12")

    gm.locator(".crowd [data-dialog]").click()
    for name in ("Zombie 1", "Zombie 2"):
        gm.locator("#dialog").get_by_role("button", name=name, exact=True).click()
    expect(gm.locator("#dialog h2")).to_contain_text("10 personnages")
    gm.locator("#hurt-several").click()
    gm.locator('input[name="values.amount"]').fill("40")
    hands.click("#send")
    expect(gm.locator(".crowd")).to_contain_text("2 debout")
    before = hands.count
    hands.click("#clear-beaten")
    assert (hands.count - before, ids(api, "foe")) == (1, zombies[:2])


def test_a_crowd_unfolds_and_the_fight_is_rated_for_the_gm_alone(stage):
    stage.rates_danger = True
    gm, api = without_phones(stage)
    phone = stage.phone(api)
    api.send("add_foes", foes="3 truands")
    api.send("start_fight")
    expect(gm.locator(".member")).to_have_count(4 + 1)
    gm.locator(".crowd .who").click()
    expect(gm.locator(".member")).to_have_count(4 + 1 + 3)
    expect(gm.locator("#turn .rating")).to_contain_text("victoire")
    expect(phone.locator("#strip")).to_contain_text("Truand ×3")
    assert "victoire" not in phone.content()


def test_foes_who_play_by_themselves_leave_an_undo_standing(stage):
    gm, api = without_phones(stage, "virrouge")
    api.send("add_foes", foes="1 automate", automatic=True)
    api.send("start_fight")
    gm.locator("#hands-off").click()
    gm.locator("#hands-off[aria-pressed=true]").wait_for()
    hands = Hands(gm)
    hands.click("#next")
    expect(newest_card(gm)).to_contain_text("Les adversaires agissent")
    hands.click("#undo")
    expect(gm.locator("#play-foes")).to_be_visible()
    assert (api.ok("GET")["fight"]["foes_are_due"], api.ok("GET")["pending"]) == (True, [])
