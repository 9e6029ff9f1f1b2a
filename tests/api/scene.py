"""A demo table in the middle of an evening, with one of each thing that a request can name."""

from functools import cached_property

from paravent.engine.registry import find_game
from paravent.table.storage.backups import Occasion
from tests.api.client import HOST_KEY, open_table
from tests.binder.files import image, upload, zipped


class Scene:
    key, game_id, listed = HOST_KEY, "virrouge", "creatures"

    def __init__(self, http):
        self._club = http.app.state.club
        self.gm = open_table(http, self.game_id)
        self.player, self.neighbour = self.gm.join("Zoé"), self.gm.join("Max")
        self.table_id, self.invite, self.seat_id = self.gm.table, self.gm.invite, self.player.seat
        self.character_id, self.other, *_ = (each["id"] for each in self.gm.ok("GET")["characters"])
        self.player.ok("PATCH", f"seats/{self.seat_id}", {"character": self.character_id})
        self.rule = next(iter(find_game(self.game_id).rules))
        shot = {"skill": "Tir"}
        self.entry = self.gm.send("check", character=self.other, values=shot, visibility="gm")["id"]

    @cached_property
    def prompt(self):
        request = self.gm.send("request", characters=[self.character_id], values={"skill": "Tir"})
        return request["prompts"][0]["id"]

    @cached_property
    def pending(self):
        return self.player.send("roll", expression="1d6", real_dice=True)["id"]

    @cached_property
    def knock_id(self):
        self._club.door.knock(self.invite, "Zoé", "a ticket")
        return self._club.door.arrival(self.invite, "a ticket").id

    @cached_property
    def name(self):
        return self._club.backups.take(Occasion.REQUEST).name

    @cached_property
    def page_id(self):
        """Handed to the player alone, as is the image."""
        id = self.gm.ok("POST", "pages", {"title": "Lettre"})["id"]
        self.gm.send("share", page=id, to=[self.character_id])
        return id

    @cached_property
    def image_id(self):
        id = upload(self.gm, image())
        self.gm.send("share", image=id, to=[self.character_id])
        return id

    @cached_property
    def token(self):
        return self.gm.ok("POST", "display")["token"]

    @cached_property
    def encounter(self):
        self.gm.send("save_encounter", name="Nuit", foes="1 pillard")
        return "Nuit"

    picture, vault = image("blue"), zipped({"A.md": "a"})

    @property
    def export(self):
        return self._club.export(self.table_id)

    def __getitem__(self, name):
        return getattr(self, name)

    def fill(self, template):
        """`template`, with the scene's own things for each `{name}` in it."""
        match template:
            case dict():
                return {key: self.fill(value) for key, value in template.items()}
            case list():
                return [self.fill(each) for each in template]
            case str() if template.startswith("{"):
                return self[template.strip("{}")]
            case str():
                return template.format_map(self)
        return template
