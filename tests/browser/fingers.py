"""A test taps faster than any hand, and the pages would take its two taps at one place for one."""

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
