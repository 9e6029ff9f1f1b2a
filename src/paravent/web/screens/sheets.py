"""A character's sheet, drawn by its own game's template."""

from markupsafe import Markup

from paravent.engine import CHECK, Id, Values
from paravent.engine.sheets.blurbs import power_blurbs
from paravent.engine.sheets.codec import encode
from paravent.engine.world.frozen import AnyCharacter, World
from paravent.table.sight import Sight
from paravent.web.rendering import data, environment, macros, speaker


def render_sheet(sight: Sight, character_id: Id) -> Markup:
    return _render(sight, sight.world, sight.own_character(character_id))


def render_draft(sight: Sight, sheet: object) -> Markup:
    """A sheet that is not at the table yet."""
    character = sight.table.game.character("draft", encode(sheet))
    return _render(sight, sight.world.put(character), character)


def _render(sight: Sight, world: World, character: AnyCharacter) -> Markup:
    game, character_id = sight.table.game, character.id
    scene, jinja = game.reading(world), environment(sight.language)

    def opens_action(action: str, /, **values: object) -> Markup:
        if not sight.may_take(action, values):
            return Markup("hidden")
        return data(
            "dialog", {"dialog": "action", "action": action, "character": character_id, "values": values}
        )

    def edits(changes: Values) -> Markup:
        if not sight.seat.is_gm:
            return Markup("disabled")
        return data("command", {"type": "edit", "character": character_id, "changes": changes})

    html = jinja.get_template(f"{game.id}/sheet.html").render(
        character=character,
        sheet=character.sheet,
        vitals=character.vitals,
        rules=world.rules,
        facts=game.sheet_facts(scene, scene[character_id]),
        status=game.status(scene, scene[character_id]),
        powers=power_blurbs(scene[character_id], secrets=sight.seat.is_gm),
        is_gm=sight.seat.is_gm,
        say=sight.say,
        g=speaker(game.messages, sight.say),
        term=lambda name: sight.say(game.messages.term(name)),
        rule_link=macros("parts/rules.html", sight.language).rule_link,
        opens_check=lambda **values: opens_action(CHECK, **values),
        opens_action=opens_action,
        edits=edits,
    )
    return Markup(html)
