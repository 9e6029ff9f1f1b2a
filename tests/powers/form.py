"""The form of a power, filled in without a browser: only through the buttons and fields that it shows."""

import json
from dataclasses import dataclass
from html.parser import HTMLParser

from paravent.engine.powers.drafting import power_lists
from paravent.engine.registry import find_game
from paravent.web.dialogs.powers.typed import whole

_VOID = ("input", "br")


@dataclass
class Element:
    tag: str
    attributes: dict
    within: tuple
    """The ids of the elements around it."""
    words: str = ""

    @property
    def text(self):
        return " ".join(self.words.replace("’", "'").split())


class Markup(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        within = tuple(each.attributes.get("id") for each in self._open)
        self.elements.append(Element(tag, dict(attributes), within))
        if tag not in _VOID:
            self._open.append(self.elements[-1])

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        for each in self._open:
            each.words += data


class Form:
    def __init__(self, gm, language="fr", **draft):
        self.gm, self.language, self.draft = gm, language, {"dialog": "power"} | draft
        self.draw()

    def draw(self):
        headers = self.gm.headers | {"accept-language": self.language}
        response = self.gm.http.post(f"/tables/{self.gm.table}/dialog", json=self.draft, headers=headers)
        assert response.is_success, response.text
        self.elements = Markup(response.text).elements
        self.draft = json.loads(self.elements[0].attributes["data-draft"])
        return self

    def find(self, id):
        return next((each for each in self.elements if each.attributes.get("id") == id), None)

    def field(self, name):
        return next((each for each in self.elements if each.attributes.get("name") == name), None)

    def button(self, label, within=None):
        buttons = (x for x in self.elements if x.tag == "button" and (within is None or within in x.within))
        return next(
            x for x in buttons if label in (x.text, x.attributes.get("aria-label", "").replace("\xa0", " "))
        )

    def _set(self, changes):
        for path, value in changes.items():
            *steps, name = path.split(".")
            node = self.draft
            for step in steps:
                if isinstance(node, dict) and node.get(step) is None:
                    node[step] = {}
                node = node[int(step) if isinstance(node, list) else step]
            node[name] = value
        return self.draw()

    def tap(self, label, within=None):
        return self._set(json.loads(self.button(label, within).attributes["data-set"]))

    def add(self, label, to="row"):
        return self.tap(label, f"more-{to}")

    def type(self, name, text):
        """As dialog.js reads a field."""
        marks = self.field(name).attributes
        if "data-list" in marks:
            return self._set({name: [word.strip() for word in text.split(",")]})
        if "data-unit" in marks:
            return self._set({name: f"{text} {marks['data-unit']}"})
        is_number = "data-numeric" in marks and text.lstrip("-").isdigit()
        return self._set({name: int(text) if is_number else text or ("" if "data-blank" in marks else None)})

    def new_condition(self, name):
        return self.add("Donne un état").tap("Nouvel état").type("condition.name", name)

    @property
    def sentence(self):
        return self.find("sentence").text

    @property
    def is_ready(self):
        return "aria-disabled" not in self.find("send").attributes

    @property
    def command(self):
        return json.loads(self.find("send").attributes["data-sends"])

    def save(self):
        assert self.is_ready, [x.text for x in self.elements if "problem" in x.attributes.get("class", "")]
        return self.gm.send(**self.command)

    def press(self, label):
        return self.gm.send(**json.loads(self.button(label).attributes["data-command"]))


def written(gm, table, name):
    """The fields that are not as by default."""
    view = gm.ok("GET")
    blank = whole(power_lists(find_game(view["game"]))[table], {"name": name})
    row = next((each for each in view["rules"][table] if each["name"] == name), None)
    return row and {key: value for key, value in row.items() if value != blank[key]}


def named(gm, name, **draft):
    return Form(gm, **draft).type("row.name", name)
