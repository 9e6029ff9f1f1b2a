"""What of a page is the GM's alone, however it was typed."""

import random

import pytest

from paravent.table.binder.layout import blocks
from paravent.table.binder.pages import tidy
from paravent.table.binder.secrecy import open_part

SECRETS = [
    "> [!secret]\n> XXX",
    "> [!SECRET]- XXX\n> XXX\n>\n> XXX",
    ">[!mj] XXX",
    "> [!gm]+\n> XXX\nXXX, on a line that lacks its mark",
    ">\u00a0[!Secret]\r\n> XXX",
    "    > [!secret]\n    > XXX",
    "- > [!secret]\n  > XXX",
    "> [!note]\n> > [!secret]\n> > XXX\n> >\n> > XXX",
    "> [!secret]\n> ```\n> XXX\n>\n> ```\n> # XXX\n> | XXX |",
    "[!secret] XXX\nXXX",
    "%%XXX%%",
    "%%\nXXX\n\n# XXX\n%%",
    "<!-- XXX -->",
    "`%%XXX%%`",
    "> [!secret]\n> 50 %% XXX\n> XXX %%",
    "> [!secret]\n> [ref]: https://example.org/XXX\n> ![[XXX.png]] [[XXX]]",
]


@pytest.mark.parametrize("secret", SECRETS)
def test_a_secret_goes_and_what_is_around_it_stays(secret):
    shown = open_part(tidy(f"Avant\n\n{secret}\n\nAprès"))
    assert "XXX" not in shown
    assert (shown[:5], shown[-5:]) == ("Avant", "Après")


@pytest.mark.parametrize(
    "text",
    [
        "---\ncoupable: XXX\n---\nVu",
        "\ufeff---\r\ntags: [XXX]\r\n---\r\nVu",
        "\n---\na: XXX\n\nb: XXX\n...\nVu",
        "Vu\n\n%% XXX\n> [!secret]\n%%",
        "Vu\n\n%% still being typed XXX\n\nXXX",
        "> [!secret]\n> 5 %% XXX\n\n%% XXX %%\n\n%%",
    ],
)
def test_front_matter_and_what_is_left_open_go_too(text):
    assert open_part(tidy(text)) in ("Vu", "")


def test_a_heading_ends_a_callout_and_other_callouts_are_no_secret():
    text = "> [!secret]\n> XXX\n## Suite\n\n> [!note] Vu\n> Vu\n\n---\nFin"
    assert open_part(text) == "## Suite\n\n> [!note] Vu\n> Vu\n\n---\nFin"


def test_nothing_shows_where_secrets_were_or_how_many():
    chance = random.Random(1)
    for _ in range(200):
        secrets = chance.sample(SECRETS[:13], chance.randrange(4))
        assert (
            open_part(tidy("\n\n".join(["Avant", *secrets, "Après"]))).replace("> [!note]\n\n", "")
            == "Avant\n\nAprès"
        )


@pytest.mark.parametrize("secret", SECRETS)
def test_the_gm_is_shown_as_secret_all_that_players_lack(secret):
    for block in blocks(tidy(f"Avant\n\n{secret}\n\nAprès")):
        words = "".join(token.content for token in block.tokens)
        assert block.is_secret or "XXX" not in words or "\ue000XXX\ue001" in words
