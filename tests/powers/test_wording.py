"""Each key of a condition and of a power, said back in both languages."""

from dataclasses import dataclass

import pytest

from paravent.engine import common
from paravent.engine.powers.rows import COMMON_TAGS, Power, tags_of
from paravent.engine.powers.wording import account_of, sentence_of, tag_label
from paravent.engine.registry import find_game

GAME = find_game("imputrescibles")
OTHERS = [{"name": "Las", "lasts": "2 turns", "checks": -1}, {"name": "Marqué", "secret": True}]


def plain(text, language="fr"):
    return text.render(language).replace("\xa0", " ").replace("’", "'")


def said(table, row):
    lists = {"conditions": list(OTHERS), "powers": []}
    lists[table].append({"name": "X", **row})
    rules = GAME.house_rules(lists)
    sentence = sentence_of(GAME, rules, getattr(rules, table)[-1])
    return plain(sentence), plain(sentence, "en")


@pytest.mark.parametrize(
    ("row", "french", "english"),
    [
        (
            {"checks": -1, "attacks": "2", "damage": "1", "every": "10 minutes"},
            "Son porteur a −1 à tous ses tests, a +2 à ses attaques et subit 1 point de dégâts "
            "toutes les 10 minutes.",
            "Its bearer has −1 on all checks, has +2 on attacks and takes 1 point of damage "
            "every 10 minutes.",
        ),
        (
            {"protection": "@force/2", "only": ["os", "bois"]},
            "Son porteur ôte (Force/2) points aux dégâts de chaque coup reçu, mais seulement "
            "face à ce qui est marqué « os » ou « bois ».",
            "Its bearer takes (Strength/2) points less from each blow, but only against what is tagged "
            "“os” or “bois”.",
        ),
        (
            {"healing": "1d3", "extra_attacks": 1, "lasts": "1 jour", "then": "las", "secret": True},
            "Son porteur porte 1 attaque de plus et guérit de 1d3 points chaque tour. "
            "Cela dure 1 jour, puis devient « Las ». Aucun joueur ne le voit.",
            "Its bearer makes 1 more attack and heals 1d3 points every round. "
            "It lasts 1 day, then becomes “Las”. No player sees it.",
        ),
    ],
)
def test_a_condition(row, french, english):
    assert said("conditions", row) == (french, english)


@pytest.mark.parametrize(
    ("row", "french", "english"),
    [
        (
            {"trigger": "hurt", "damage": 2, "pierces": True, "drains": True, "condition": "Las"},
            "Quand il est blessé, son agresseur subit 2 points de dégâts malgré toute armure "
            "et reçoit l'état « Las » pendant 2 de ses tours. Il regagne ce qu'il fait perdre.",
            "When the user is hurt, the attacker takes 2 points of damage whatever their armour "
            "and gets the condition “Las” for 2 of their turns. The user regains what is lost.",
        ),
        (
            {"targets": "allies", "ends": "Las", "uses": 2, "per": "day"},
            "En une action, chaque membre de son camp perd l'état « Las ». 2 fois par jour.",
            "As an action, everyone on the user's side is rid of “Las”. 2 times a day.",
        ),
        (
            {"check": {"first": "esp", "difficulty": -2}, "healing": "@mr", "on_failure": {"damage": 1}},
            "En une action, s'il réussit un test d'ESP (Difficulté −2), la cible guérit "
            "d'autant de points que la marge. S'il échoue, il subit 1 point de dégâts.",
            "As an action, after passing a check of ESP (Difficulty −2), the target heals "
            "as many points as the margin. On a failure, the user takes 1 point of damage.",
        ),
    ],
)
def test_a_power(row, french, english):
    assert said("powers", row) == (french, english)


def test_a_player_is_not_told_of_a_secret_condition():
    rules = GAME.house_rules({"conditions": OTHERS, "powers": []})
    bite, blow = Power("A", damage=1, condition="Marqué"), Power("A", damage=1)
    assert "Marqué" in plain(account_of(GAME, rules, bite))
    assert plain(account_of(GAME, rules, bite, secrets=False)) == plain(account_of(GAME, rules, blow))


def test_a_game_has_its_own_word_for_a_round():
    game = find_game("evolution1")
    power = Power("A", trigger="round", condition="Sonné", lasts="2 rounds")
    assert plain(sentence_of(game, game.rules_type(), power)) == (
        "Au début de chaque Round, il reçoit l'état « Sonné » pendant 2 Rounds."
    )


def test_a_power_that_sets_a_duration_does_not_quote_the_usual_one():
    rules = GAME.house_rules({"conditions": OTHERS, "powers": []})
    assert plain(account_of(GAME, rules, Power("A", condition="Las", lasts="1 day")), "en") == (
        "As an action, the target gets the condition “Las” for 1 day. Las: its bearer has −1 on all checks."
    )


def test_a_game_adds_sentences_of_its_own():
    @dataclass(frozen=True)
    class Spell(Power):
        level: int = 1

        def more_sentences(self, rules):
            return [common("verbatim", words=f"Niveau {self.level}.")]

    sentence = sentence_of(GAME, GAME.rules_type(), Spell("A", damage=1, level=3))
    assert plain(sentence) == "En une action, la cible subit 1 point de dégâts. Niveau 3."


@pytest.mark.parametrize(("english", "key"), COMMON_TAGS.items())
def test_a_tag_that_is_translated_matches_in_either_language(english, key):
    shown = [plain(tag_label(key), language) for language in ("fr", "en")]
    assert shown[1] == english
    assert tags_of(shown) == {key}


def test_a_game_words_its_own_damage_and_checks():
    game = find_game("evolution1")
    power = Power("A", damage="poison 3", resist={"characteristic": "vigueur", "target": 18})
    assert plain(sentence_of(game, game.rules_type(), power)) == (
        "En une action, la cible subit un poison de note 3, sauf si elle réussit un test de Vigueur (SD 18)."
    )
