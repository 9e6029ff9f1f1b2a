"""Plays a fight by tapping what the screens offer. The API only tells the test whose screen to look at."""

import time

from tests.browser.stage import PATIENCE


class Melee:
    def __init__(self, stage, gm, *phones):
        self.gm = gm
        self.phones = {phone.locator("h1").inner_text(): phone for phone in phones}
        self.api = stage.api(gm)
        self.taps = []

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
        page.locator(f"[id^=card-{self.api.log()[-1]['id']}]").wait_for(state="attached")
        return self.press(page, "#moves [data-command] >> nth=0" if actor else "#next")

    def until_able_to_attack(self, phone):
        """Everyone else passes."""
        while True:
            view = self.api.ok("GET")
            own = next(x["id"] for x in view["characters"] if self.phones.get(x["name"]) is phone)
            moves = self.api.ok("GET", f"characters/{own}/offers")["moves"]
            if not view["pending"] and any(move["action"] == "attack" for move in moves):
                return
            if view["pending"] or view["fight"]["active"] == own:
                self.step()
            else:
                self.press(self.gm, "#next")

    def press(self, page, selector):
        before = self._progress()
        page.locator(selector).click()
        self.taps.append((page, selector))
        deadline = time.monotonic() + PATIENCE / 1000
        while self._progress() == before:
            assert time.monotonic() < deadline, (
                f"{selector} did nothing: {page.locator('#toast').inner_text()}"
            )
            page.wait_for_timeout(20)
        return True

    def _progress(self):
        return self.api.ok("GET")["pending"], len(self.api.log())
