"""The GM's dialogs as the server draws them, without a browser."""

import json
from html.parser import HTMLParser


class Dialog(HTMLParser):
    def __init__(self, gm, **draft):
        super().__init__()
        self.gm, self.elements, self.text = gm, [], ""
        response = gm.http.post(f"/tables/{gm.table}/dialog", json=draft, headers=gm.headers)
        assert response.status_code == 200, response.text
        self.feed(response.text)

    def handle_starttag(self, tag, attributes):
        self.elements.append(dict(attributes))

    def handle_data(self, data):
        self.text += data

    def element(self, **wanted):
        return next(each for each in self.elements if wanted.items() <= each.items())

    def with_(self, **changes):
        return Dialog(self.gm, **json.loads(self.elements[0]["data-draft"]) | changes)

    def press(self, id):
        """Gives the dialog that the button opens, if any."""
        button = self.element(id=id)
        if command := button.get("data-command") or button.get("data-sends"):
            self.gm.send(**json.loads(command))
        return Dialog(self.gm, **json.loads(button["data-dialog"])) if "data-dialog" in button else None
