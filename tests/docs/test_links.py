from urllib.parse import unquote, urlsplit

import pytest

from tests.docs.pages import PAGES, ROOT, anchors, links


def relative_links(page):
    """Each as the file that it names, and its anchor."""
    for address in map(urlsplit, links(page)):
        if not address.scheme:
            file = (page.parent / unquote(address.path)).resolve() if address.path else page
            yield file, unquote(address.fragment)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_relative_link_and_anchor_leads_somewhere(page):
    for file, anchor in relative_links(page):
        assert file.exists()
        assert not anchor or anchor in anchors(file)


def test_every_page_has_a_link_to_it():
    linked = {file for page in PAGES for file, _ in relative_links(page) if file != page}
    assert {page for page in PAGES if page.parent != ROOT} - linked == set()
