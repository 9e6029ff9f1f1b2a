"""`paravent print`."""

from paravent.cli.input.disk import Disk, read_output, tell_written
from paravent.cli.input.library import rules_and_models
from paravent.cli.input.parsing import Output, OutputFile
from paravent.cli.input.values import read_game
from paravent.engine.fight.headcount import read_groups
from paravent.files.characters import from_model


def print_(
    game_id: str | None = None,
    /,
    *foes: str,
    output: OutputFile = None,
    rules: str | None = None,
    library: bool = False,
    data: str | None = None,
    terminal: Output,
) -> int:
    from paravent.printing import gm_screen_pdf, stat_blocks_pdf

    game, file, disk, language = read_game(game_id), read_output(output), Disk(), terminal.language
    house_rules, models = rules_and_models(game, disk.rules(game, rules), library, data)
    if foes:
        blocks = []
        for group in read_groups(game, models, " ".join(foes)):
            foe = from_model(game, models[group.model], "foe")
            name = game.messages.term(foe.name).render(language)
            names = [f"{name} {number + 1}" for number in range(group.count)] if group.count > 1 else [name]
            blocks += [(each, foe.character) for each in names]
        pdf = stat_blocks_pdf(game, house_rules, blocks, " ".join(foes), language)
    else:
        pdf = gm_screen_pdf(game, house_rules, language)
    disk.write(file, pdf)
    return tell_written(terminal, file)
