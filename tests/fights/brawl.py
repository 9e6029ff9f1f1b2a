"""Plays a fight at random, through the commands that the pages send."""

import random
from dataclasses import replace

from paravent.language import ParaventError
from tests.table.evening import Evening


class Brawl:
    """Two seated players and the rest of the demo party, against the demo's foes."""

    def __init__(self, game_id, seed, club=None):
        self.evening = Evening(game_id, club)
        self.gm = self.evening.gm
        self.random = random.Random(seed)
        self.players = [
            self.evening.join(f"Joueur {n}", id) for n, id in enumerate(self.evening.ids("player")[:2])
        ]

        self.table.save_seats(replace(self.players[0].seat, real_dice=True))

    @property
    def table(self):
        return self.evening.table

    @property
    def fight(self):
        return self.gm.sight().overview().fight

    def chair_of(self, character_id):
        return next((each for each in self.players if each.seat.character == character_id), self.gm)

    def run(self, steps, after_each=lambda: None):
        if self.fight is None:
            self.gm.send("start_fight")
        for _ in range(steps):
            if self.fight.decided and not self.table.pending:
                return
            self.step()
            after_each()

    def step(self):
        if prompts := self.gm.prompts():
            return self.answer(self.random.choice(prompts))
        fight = self.fight
        undeclared = [each.id for each in fight.fighters if each.may_act and each.actions]
        actor = self.random.choice(undeclared) if fight.simultaneous and undeclared else fight.active
        if actor is None:
            return self.gm.send("next")
        if self.random.random() < 0.3:
            tactics = self.random.choice(["plain", "sensible"])
            return self.gm.send("act", action="auto", character=actor, values={"tactics": tactics})
        return self.move(self.chair_of(actor), actor)

    def move(self, chair, actor):
        moves = chair.sight().moves(actor)
        assert any(not move.opens_form for move in moves), "a fighter has no legal action"
        move = self.random.choice([moves[0], *moves])
        fields = {"action": move.action, "character": actor, "real_dice": self.random.random() < 0.3}
        if not move.opens_form:
            return chair.send("act", values=move.values, **fields)
        values = self.filled(lambda given: chair.sight().form(move.action, actor, given), move.values)
        return values is not None and chair.send("act", values=values, **fields)

    def filled(self, form_with, values):
        """`values` after a few random taps, if the form then says that it is ready."""
        for _ in range(3):
            if fields := form_with(values).fields:
                field = self.random.choice(fields)
                values = form_with({**values, field.name: self.value_for(field)}).values
        return values if form_with(values).ready else None

    def value_for(self, field):
        options = [option.value for option in field.options]
        match field.kind:
            case "flag":
                return self.random.random() < 0.5
            case "number":
                return self.random.randint(
                    max(field.low, min(-3, field.high)), min(field.high, max(3, field.low))
                )
            case "picks":
                return self.random.sample(options, min(len(options), 2))
            case "pick" if options:
                return self.random.choice(options)
        return "quelque chose"

    def answer(self, prompt):
        chair = self.chair_of(prompt["who"] and prompt["who"]["id"])
        if prompt["id"] not in [each["id"] for each in chair.prompts()]:
            chair = self.gm
        if dice := prompt["dice"]:
            faces = [dice["lowest"] + self.random.randrange(dice["sides"]) for _ in range(dice["count"])]
            return chair.send("answer", prompt=prompt["id"], faces=faces)
        choice = self.random.choice(prompt["choices"])["id"]
        try:
            return chair.send("answer", prompt=prompt["id"], choice=choice)
        except ParaventError as refusal:
            raise AssertionError(f"{choice} was offered, then refused: {refusal.text}") from refusal
