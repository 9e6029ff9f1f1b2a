"""A seeded evening of everything at once: checks, fights, interruptions and second thoughts."""

import random
from contextlib import suppress
from dataclasses import replace

from paravent.language import ParaventError
from tests.powers import bestiary
from tests.table.evening import Evening

GM = 0
PLACES = ["Salle", "Cour", "Rue"]


class Chaos:
    """Proposes commands as `(chair, type, fields)`, where chair 0 is the GM's. Some will be refused."""

    steps_back = True
    """Whether to undo and redo without naming an entry."""

    def __init__(self, game_id, seed):
        self.evening = Evening(game_id)
        self.random = random.Random(seed)
        self.gm = self.evening.gm
        heroes = self.evening.ids("player")
        self.chairs = [self.gm, *(self.evening.join(f"Joueur {n}", id) for n, id in enumerate(heroes[:2]))]
        self.table.save_seats(replace(self.chairs[1].seat, real_dice=True))
        self.start = self.table.state
        self.has_powers, self.has_places = seed % 2 == 1, (seed + len(game_id)) % 2 == 1
        if self.has_places:
            self.gm.send("set_places", places=PLACES)
            for foe in self.evening.ids("foe")[1:3]:
                self.gm.send("act", action="put", character=foe, values={"place": PLACES[1]})
                self.gm.edit(foe, {"profile.morale": "cowardly"})
        if self.has_powers:
            bestiary.install(self.evening)
            self.gm.edit(heroes[0], bestiary.granting(*bestiary.HEROIC))
            self.gm.edit(self.evening.ids("foe")[0], bestiary.granting(*bestiary.MONSTROUS))

    @property
    def table(self):
        return self.evening.table

    def send(self, chair, type, fields):
        """The card, or the refusal's code and words."""
        try:
            return self.chairs[chair].send(type, **fields)
        except ParaventError as refusal:
            return {"code": refusal.code, "message": self.chairs[chair].sight().say(refusal.text)}

    def propose(self):
        is_fighting, waits = self.table.state.world.round is not None, bool(self.table.pending)
        weights = {
            self._answer: 12 * waits,
            self._cancel: waits,
            self._move: 9 * is_fighting,
            self._fight: 0.4 if is_fighting else 4,
            self._check: 1.5,
            self._offer: 1.5,
            self._request: 1.5,
            self._oppose: 0.5,
            self._interfere: 5 if waits else 2,
            self._second_thought: 1.5,
            self._step_back: self.steps_back,
            self._rearrange: self.has_places,
        }
        while True:
            (kind,) = self.random.choices(list(weights), list(weights.values()))
            if proposal := kind():
                return proposal

    def _anyone(self):
        return self.random.choice(list(self.table.state.world.characters))

    def _chair_of(self, character):
        return next(
            (n for n, each in enumerate(self.chairs) if character and each.seat.character == character), GM
        )

    def _secrecy(self):
        return self.random.choice([{}, {}, {}, {"visibility": "private"}, {"visibility": "blind"}])

    def _answer(self):
        prompt = self.random.choice(self.gm.prompts())
        fields = {"prompt": prompt["id"]}
        if dice := prompt["dice"]:
            fields["faces"] = [
                dice["lowest"] + self.random.randrange(dice["sides"]) for _ in range(dice["count"])
            ]
            if not dice["wants_faces"] and self.random.random() < 0.4:
                fields["total"] = sum(fields.pop("faces"))
        else:
            fields["choice"] = self.random.choice([prompt["choices"][0], *prompt["choices"]])["id"]
            fields["values"] = self._one_value(prompt["fields"]) if self.random.random() < 0.3 else {}
        chair = self._chair_of(prompt["who"] and prompt["who"]["id"])
        is_theirs = prompt["id"] in [each["id"] for each in self.chairs[chair].prompts()]
        return chair if is_theirs else GM, "answer", fields

    def _cancel(self):
        return GM, "cancel", {"pending": self.random.choice(list(self.table.pending))}

    def _one_value(self, fields):
        """Another value for one field of a form, such as a spending, a target or a difficulty."""
        fields = [each for each in fields if each["kind"] in ("flag", "number", "pick")]
        if not fields:
            return {}
        field = self.random.choice(fields)
        if field["kind"] == "flag":
            return {field["name"]: True}
        options = [each["value"] for each in field["options"]] or [1, 2]
        return {field["name"]: self.random.choice(options)}

    def _act(self, character, offers, **fields):
        if not offers:
            return None
        chair, offer = self._chair_of(character), self.random.choice([offers[0], offers[0], *offers])
        values = offer.values
        if offer.opens_form or self.random.random() < 0.3:
            with suppress(ParaventError):
                form = self.chairs[chair].sight().form(offer.action, character, values)
                values = form.values | self._one_value(form.model_dump()["fields"])
        return chair, "act", fields | {"action": offer.action, "character": character, "values": values}

    def _move(self):
        fight = self.gm.sight().overview().fight
        undeclared = [each.id for each in fight.fighters if each.may_act and each.actions]
        actor = self.random.choice(undeclared) if fight.simultaneous and undeclared else fight.active
        if actor is None:
            return GM, "next", {"real_dice": self.random.random() < 0.3}
        if actor in self.table.state.world.foes and self.random.random() < 0.3:
            return GM, "play_foes", {}
        if self.random.random() < 0.1:
            return self.random.choice((1, 2)), "act", {"action": "pass"}
        moves = self.chairs[self._chair_of(actor)].sight().moves(actor)
        secrecy = self._secrecy() if self.random.random() < 0.5 else {}
        return self._act(actor, moves, real_dice=self.random.random() < 0.4, **secrecy)

    def _fight(self):
        return GM, "start_fight" if self.table.state.world.round is None else "end_fight", {}

    def _check(self):
        who = self._anyone()
        return self._act(who, self.gm.sight().favourites(who), **self._secrecy())

    def _offer(self):
        who = self._anyone()
        return self._act(who, self.chairs[self._chair_of(who)].sight().offers(who))

    def _values(self, character):
        favourites = self.gm.sight().favourites(character)
        return self.random.choice(favourites).values if favourites else {}

    def _request(self):
        asked = list(dict.fromkeys(self._anyone() for _ in range(self.random.choice((1, 3, 4)))))
        values = self.gm.sight().form("check", None if asked[1:] else asked[0], self._values(asked[0])).values
        return GM, "request", {"characters": asked, "values": values, **self._secrecy()}

    def _oppose(self):
        sides = [{"character": id, "values": self._values(id)} for id in (self._anyone(), self._anyone())]
        return GM, "oppose", {"sides": sides}

    def _interfere(self):
        busy = [x.who for card in self.table.pending.values() for x in (*card.prompts, *card.rolls) if x.who]
        who = self.random.choice([*busy, self._anyone()])
        acting, pick = {"character": who}, self.random.choice
        effect = {
            "name": pick(("Ivre", "Béni")),
            "value": pick((-2, 3)),
            "unit": pick(("turns", "rounds", "hours")),
        }
        if self.has_powers and pick((True, False)):
            effect = {"condition": pick(("Saisi", "Rongé", "Cuirassé")), "unit": effect["unit"]}
        removal = {"profile.removed": True} if len(self.table.state.world.characters) > 5 else {}
        return GM, *pick(
            [
                ("act", acting | {"action": "hurt", "values": {"amount": pick((1, 2, 4, 30))}}),
                ("act", acting | {"action": "hurt", "values": {"amount": pick((1, 3, 8))}}),
                ("act", acting | {"action": "heal", "values": {"amount": 5}}),
                ("act", acting | {"action": "add-effect", "values": effect}),
                ("act", acting | {"action": pick(("leave-fight", "join-fight", "give-up"))}),
                ("remove_characters", {"characters": [who]})
                if removal and pick((True, False))
                else ("edit", acting | {"changes": removal}),
                ("edit", acting | {"changes": {"profile.automatic": pick((True, False))}}),
                ("add_foes", {"foes": pick(list(self.table.game.foes)), "automatic": pick((True, False))}),
                ("pass_time", {"seconds": pick((60, 86_400))}),
            ]
        )

    def _rearrange(self):
        pick = self.random.choice
        way = {"between": pick((PLACES[:2], PLACES[1:])), "open": pick((True, True, False))}
        put = {"action": "put", "character": self._anyone(), "values": {"place": pick(PLACES)}}
        return GM, *pick([("set_way", way), ("act", put)])

    def _step_back(self):
        return GM, "redo" if self.gm.sight().reversible()[1] else "undo", {}

    def _second_thought(self):
        entries = self.gm.sight().entries(max(self.gm.sight().last_seq - 4, 0))
        if not entries:
            return None
        entry = {"entry": self.random.choice(entries).id}
        return GM, *self.random.choice(
            [
                ("undo", entry | {"cascade": True}),
                ("amend", entry | {"modifier": self.random.choice((-3, 4))}),
                ("reveal", entry),
            ]
        )
