"""`paravent rules`."""

from paravent.cli.input.parsing import Output
from paravent.cli.input.values import read_game
from paravent.cli.output.terminal import Terminal
from paravent.cli.output.working import BASIS_STYLES
from paravent.engine import Game, Rule
from paravent.language import Language


def rules(game_id: str | None = None, /, *, terminal: Output) -> int:
    game = read_game(game_id)
    if terminal.wants_json:
        terminal.json([_described(rule, terminal.language) for rule in game.rules.values()])
    else:
        _show(terminal, game)
    return 0


def _described(rule: Rule, language: Language) -> dict[str, str]:
    return {
        "id": rule.id,
        "basis": rule.basis.value,
        "section": rule.section,
        "title": rule.title.render(language),
        "text": rule.text.render(language),
    }


def _show(terminal: Terminal, game: Game) -> None:
    terminal.heading(game.title)
    terminal.paragraph(game.messages(f"{game.id}.pitch"))
    terminal.paragraph(game.messages(f"{game.id}.credit"), "dim")
    sections: dict[str, list[Rule]] = {}
    for rule in game.rules.values():
        sections.setdefault(rule.section, []).append(rule)
    for section in sections.values():
        terminal.heading(f"── {terminal.say(section[0].section_title)} ".ljust(terminal.width, "─"))
        for rule in section:
            basis = (rule.basis.label, BASIS_STYLES[rule.basis])
            terminal.line()
            terminal.line((rule.title, "bold"), (" · ", "dim"), basis, (f" · {rule.id}", "dim"))
            terminal.paragraph(rule.text, lead="  ")
    terminal.line()
