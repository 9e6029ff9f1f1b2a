"""A test taps faster than any hand, and the pages would take its two taps at one place for one."""

import time
from itertools import count

_hours = count(1)
_FORGET_THE_LAST_TAP = """
for (const name of ["click", "keydown"]) {
  addEventListener(name, () => sessionStorage.removeItem("paravent-tap"), true);
}
"""


class Unhurried:
    """A browser whose pages count every tap and key, as if a second had passed since the last."""

    def __init__(self, browser):
        self._browser = browser

    def new_context(self, **options):
        context = self._browser.new_context(**options)
        context.add_init_script(_FORGET_THE_LAST_TAP)
        return context


def say_yes(page):
    page.locator("#question [value=yes]").click()


class Finger:
    """Stays at one place. Its taps carry their own time, so they are as close together on a slow machine."""

    def __init__(self, control):
        control.click(trial=True)
        box = control.bounding_box()
        self._place = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._input = control.page.context.new_cdp_session(control.page)
        self._time = time.time() + 3600 * next(_hours)

    def tap(self, after=0.2):
        self._time += after
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": self._time}
            self._input.send("Input.dispatchMouseEvent", event | self._place)

    def press(self, key, after=0.2):
        self._time += after
        text = "\r" if key == "Enter" else key
        for event in ({"type": "keyDown", "text": text}, {"type": "keyUp"}):
            self._input.send("Input.dispatchKeyEvent", event | {"key": key, "timestamp": self._time})
