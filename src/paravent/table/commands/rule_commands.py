"""The list of the commands that run a rule. A log stores them, to run them again on the same dice."""

from typing import Annotated

from pydantic import Field

from paravent.table.commands import fighting, rewarding, rolling

RuleCommands = (
    rolling.RollCommand
    | rolling.CheckCommand
    | rolling.ActCommand
    | rolling.RequestCommand
    | rolling.OpposeCommand
    | fighting.StartFightCommand
    | fighting.NextCommand
    | fighting.PlayFoesCommand
    | fighting.EndFightCommand
    | rewarding.RewardCommand
    | fighting.PassTimeCommand
)
AnyRuleCommand = Annotated[RuleCommands, Field(discriminator="type")]
