"""What a caster chooses, beside the spell and its targets."""

from dataclasses import replace

from paravent.engine import Field, Flag, Form, Number, Option, Pick, Values
from paravent.games.simulacres.character import Weave
from paravent.games.simulacres.checks.energies import declared
from paravent.games.simulacres.checks.forms import DIFFICULTY, MODIFIER, energy_fields
from paravent.games.simulacres.fighter import Figure
from paravent.games.simulacres.scores import Energies, Energy
from paravent.games.simulacres.special.grimoire import Spell
from paravent.games.simulacres.special.spell_costs import PS_FOR_AN_EP, is_tested
from paravent.games.simulacres.words import t

AIDS = ("words", "gestures", "ingredients")
_OTHER_USES = {
    "stronger": Energy.PUISSANCE,
    "farther": Energy.PUISSANCE,
    "faster": Energy.RAPIDITE,
    "finer": Energy.PRECISION,
}


def spell_form(caster: Figure, spell: Spell) -> Form:
    if not is_tested(caster):
        prices = (("ps", PS_FOR_AN_EP * spell.level), ("ep", spell.level))
        options = tuple(Option(x, t("points-of", points=n, pool=caster.meter(x).label)) for x, n in prices)
        return (Pick("paid_with", t("paid-with"), options=options, optional=True, rule="simple-magic"),)
    energies = caster.sheet.energies
    fields: list[Field] = [Flag(aid, t(f"aid-{aid}"), rule="casting-aids") for aid in AIDS]
    fields += energy_fields(caster)
    fields += [
        Number(use, t(f"field-{use}"), default=0, low=0, high=score, advanced=True, rule="casting-energies")
        for use, energy in _OTHER_USES.items()
        if (score := energies[energy])
    ]
    most = spell.level + energies.total
    share = Number(
        "ep_share", t("field-ep_share"), optional=True, low=0, high=most, advanced=True, rule="casting"
    )
    return (*fields, share, replace(DIFFICULTY, advanced=True), MODIFIER)


def weave_of(chosen: Values) -> Weave:
    purse = chosen.get("paid_with")
    return Weave(
        **{name: chosen[name] for name in (*AIDS, *_OTHER_USES) if name in chosen},
        energies=Energies(*declared(chosen)),
        ep_share=chosen.get("ep_share") if purse is None else int(purse == "ep"),
        modifier=chosen.get("difficulty", 0) + chosen.get("modifier", 0),
    )
