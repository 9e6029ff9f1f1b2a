"""Two seated heroes against a foe who plays itself, at any game's demo table."""

from tests.table.evening import Evening


class Duel:
    def __init__(self, game_id, club=None):
        self.evening = Evening(game_id, club)
        self.gm = self.evening.gm
        self.hero, self.friend = self.evening.ids("player")[:2]
        self.foe = self.evening.ids("foe")[0]
        self.zoe, self.max = self.evening.join("Zoé", self.hero), self.evening.join("Max", self.friend)
        self.gm.edit(self.foe, {"profile.automatic": True})

    @property
    def is_simultaneous(self):
        return self.evening.table.game.combat.simultaneous

    def health(self, id):
        return self.evening.table.game.reading(self.evening.table.state.world)[id].health()

    def act(self, action, character, falls=None, **values):
        return self.gm.send("act", falls, action=action, character=character, values=values)

    def start(self):
        """As far as the hero's first turn."""
        self.gm.send("start_fight", sides=[[self.hero], [self.foe]])
        self.gm.send("next")
        while self.gm.prompts() or not (
            self.is_simultaneous or self.gm.view()["fight"]["active"] == self.hero
        ):
            self.gm.answer() if self.gm.prompts() else self.gm.send("next")
        return self

    def blow(self):
        """The GM's prompt about one, if it waits."""
        return next((x for x in self.gm.prompts() if "apply" in [c["id"] for c in x["choices"]]), None)

    def until_a_blow_waits(self):
        """The hero attacks a foe who only defends, until the GM is asked."""
        for _ in range(200):
            fight = self.gm.view()["fight"]
            if self.blow():
                return self.blow()
            if prompts := self.gm.prompts():
                self.gm.send("answer", prompt=prompts[0]["id"])
            elif self.is_simultaneous:
                self.act("auto", self.hero, tactics="plain")
                self.act("pass", self.foe)
                self.gm.send("next")
            elif fight["active"] == self.hero:
                self.act("auto", self.hero, tactics="plain")
            else:
                self.gm.send("next")
        raise AssertionError("no blow was put to the GM")
