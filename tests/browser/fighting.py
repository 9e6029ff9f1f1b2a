"""Plays a fight by tapping what the screens offer. The API only tells the test whose screen to look at."""


class Melee:
    def __init__(self, stage, gm, *phones):
        self.gm = gm
        self.phones = {phone.locator("h1").inner_text(): phone for phone in phones}
        self.api = stage.api(gm)
        self.taps = []
        self._log = []

    def start(self, foes):
        """The players' characters against the first few foes."""
        self.gm.locator("#start-fight").click()
        characters = self.api.ok("GET")["characters"]
        absent = [each for each in characters if each["role"] == "player" and each["name"] not in self.phones]
        for each in absent + [each for each in characters if each["role"] == "foe"][foes:]:
            chip = self.gm.locator("#dialog [aria-pressed=true]").get_by_text(each["name"], exact=True)
            chip.click()
            chip.wait_for(state="detached")
        self.press(self.gm, "#send")

    def step(self):
        """One tap, by whoever the fight waits for. False once it is decided."""
        view = self.api.ok("GET")
        fight, names = view["fight"], {each["id"]: each["name"] for each in view["characters"]}
        for card in view["pending"]:
            prompt = card["prompts"][0]
            page = self.phones.get(prompt["who"] and prompt["who"]["name"], self.gm)
            return self.press(page, f"#prompt-{prompt['id']} .main")
        if fight["decided"]:
            return False
        undeclared = (
            x["id"]
            for x in fight["fighters"]
            if x["may_act"] and x["actions"] and names[x["id"]] in self.phones
        )
        actor = next(undeclared, None) if fight["simultaneous"] else fight["active"]
        page = self.phones.get(names.get(actor), self.gm)
        self._log += self.api.ok("GET", "log", params={"after": len(self._log)})["entries"]
        page.locator(f"[id^=card-{self._log[-1]['id']}]").wait_for(state="attached")
        return self.press(page, "#moves [data-command] >> nth=0" if actor else "#next")

    def press(self, page, selector):
        with page.expect_response("**/commands*") as answer:
            page.locator(selector).click()
        assert answer.value.ok, f"{selector} was refused: {answer.value.text()}"
        self.taps.append((page, selector))
        return True


def ids(api, role):
    return [each["id"] for each in api.ok("GET")["characters"] if each["role"] == role]


def fight_on(api, fighters=None):
    """One step, with no page, in which these fighters or all take their first move. False once decided."""
    view = api.ok("GET")
    if view["pending"]:
        return api.send("answer", prompt=view["pending"][0]["prompts"][0]["id"])
    if view["fight"]["decided"]:
        return False
    for each in view["fight"]["fighters"] if view["fight"]["round"] else ():
        if each["actions"] and (fighters is None or each["id"] in fighters):
            moves = api.ok("GET", f"characters/{each['id']}/offers")["moves"]
            if move := next((move for move in moves if not move["opens_form"]), None):
                return api.send("act", action=move["action"], character=each["id"], values=move["values"])
    return api.send("next")


def bring_to_attack(api, hero, foes):
    """Starts a fight, in which the first few foes pass until the hero can attack."""
    api.send("start_fight", sides=[[hero], ids(api, "foe")[:foes]])
    for _ in range(30):
        moves = api.ok("GET", f"characters/{hero}/offers")["moves"]
        if not api.ok("GET")["pending"] and any(move["action"] == "attack" for move in moves):
            return
        fight_on(api, [hero])
    raise AssertionError("The hero never gets to attack")
