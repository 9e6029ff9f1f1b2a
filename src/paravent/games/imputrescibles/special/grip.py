"""Who holds whom. A holder is whoever has a power that grabs, and last attacked someone who is grabbed."""

from paravent.engine import Condition, Fighter, Play, end_effects


def _grabbed(person: Fighter) -> Condition | None:
    row: Condition | None = person.rules.own_condition("Agrippé")
    return row


def is_held(person: Fighter) -> bool:
    """As far as its own player knows."""
    grabbed = _grabbed(person)
    return any(each.row == grabbed and each.shown_to != "gm" for each in person.conditions)


def _holds(holder: Fighter, victim: Fighter) -> bool:
    grabbed = _grabbed(victim) if holder.target == victim.id else None
    return grabbed is not None and any(each.condition is grabbed for each in holder.repertoire.powers)


def set_free(play: Play, victim: Fighter) -> None:
    grabbed = _grabbed(victim)
    end_effects(play, victim, lambda effect: victim.repertoire.borne(effect).row == grabbed)


def let_go(play: Play, holder: Fighter) -> None:
    """It has fallen, or turns on someone else. Its victim is free, unless another holds on."""
    victim = holder.scene.characters.get(holder.target)
    if victim is not None and victim.effects and _holds(holder, victim):
        others = (x for x in holder.scene.standing() if x is not holder and not x.is_hidden)
        if not any(_holds(each, victim) for each in others):
            set_free(play, victim)
