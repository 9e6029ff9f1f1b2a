"""Reads pages as a browser would, without running their scripts."""

import json
import re
from html.parser import HTMLParser
from urllib.parse import urldefrag, urljoin

_CALLED_IN = re.compile(r"""url\("(/[^"]+)"\)|from "(\.[^"]+)";""")


class Page(HTMLParser):
    def __init__(self, response):
        super().__init__()
        assert response.status_code == 200, f"{response.url} {response.request.content}: {response.text}"
        self.text, self.tags = response.text, []
        self.feed(self.text)

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))

    def addresses(self, *tags):
        found = (each.get("href") or each.get("src") for tag, each in self.tags if tag in tags)
        return {urldefrag(address).url for address in found if address and address[0] in "/?"}

    def buttons(self, kind):
        """What each enabled button with a `data-KIND` would send."""
        name = f"data-{kind}"
        return [json.loads(each[name]) for _, each in self.tags if name in each and "disabled" not in each]


def load_assets(http, page):
    """Fetches a page's styles, scripts and images, and those that they call in. Gives their addresses."""
    waiting, loaded = page.addresses("link", "script", "use", "img"), set()
    while waiting:
        loaded.add(address := waiting.pop())
        response = http.get(address)
        assert response.status_code == 200, address
        waiting |= {urljoin(address, "".join(each)) for each in _CALLED_IN.findall(response.text)} - loaded
    return loaded


def open_dialogs(http, table, pages):
    """Opens every dialog that these pages lead to, however deep. Gives their kinds."""
    waiting, opened = [draft for page in pages for draft in page.buttons("dialog")], []
    while waiting:
        if (draft := waiting.pop()) not in opened:
            opened.append(draft)
            waiting += Page(http.post(f"/tables/{table}/dialog", json=draft)).buttons("dialog")
    return {draft["dialog"] for draft in opened}
