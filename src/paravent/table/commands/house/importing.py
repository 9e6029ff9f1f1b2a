"""Rows of the house rules and foes that come from one file, as one entry that one undo takes back."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from paravent.table.commands.bestiary import MOST_MODELS, NamedSheet, with_models
from paravent.table.commands.context import Context
from paravent.table.commands.house.house_rules import SetRulesCommand, revise_rules
from paravent.table.commands.shapes import BaseCommand, Values, Visibility
from paravent.table.differences.labels import card_lines
from paravent.table.table import Step
from paravent.table.words import t


class ImportListsCommand(BaseCommand):
    type: Literal["import_lists"]
    changes: Values = Field(default_factory=dict)
    based_on: Values = Field(default_factory=dict)
    """Both as in `set_rules`."""
    add: Annotated[list[NamedSheet], Field(max_length=MOST_MODELS)] = Field(default_factory=list)
    """As in `set_bestiary`. They may hold what `changes` brings."""


def import_lists(context: Context, command: ImportListsCommand) -> Step:
    game, rules = (
        context.table.game,
        SetRulesCommand.unsent(changes=command.changes, based_on=command.based_on),
    )
    revision = revise_rules(game, context.table.state, rules)
    after, doubts = with_models(game, revision.state, command.add)
    foes = [t("title-bestiary", names=tuple(each.name for each in command.add))] if command.add else []
    lines = card_lines([*revision.proof.warnings, *revision.public])
    lines += tuple(replace(line, shown_to="gm") for line in card_lines([*foes, *doubts, *revision.confided]))
    visibility = Visibility.PUBLIC if revision.public else Visibility.GM
    return context.step("import_lists", t("title-set-rules"), visibility, after, lines=lines)
