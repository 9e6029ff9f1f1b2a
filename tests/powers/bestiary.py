"""Conditions and powers that suit any game, and use every trigger."""

CONDITIONS = [
    {"name": "Saisi", "prevents": ["acting", "defending"]},
    {"name": "Rongé", "checks": -1, "damage": "1d2 - 1", "every": "1 tour", "then": "Fourbu"},
    {"name": "Fourbu", "attacks": -1, "lasts": "1d2 rounds"},
    {"name": "Cuirassé", "protection": 1, "attacked": -1, "extra_attacks": 1},
    {"name": "Vivace", "healing": "1d2"},
    {"name": "Couvant", "secret": True, "lasts": "1d3 rounds", "then": "Porteur"},
    {"name": "Porteur", "secret": True, "lasts": "1d3 tours"},
]
HEROIC = ("Salve", "Égide", "Ronces")
MONSTROUS = ("Étreinte", "Miasme", "Sève", "Éclat")


def powers(check):
    """`check` holds the values of one that any sheet can make."""
    return [
        {
            "name": "Salve",
            "check": check,
            "targets": "foes",
            "uses": 1,
            "damage": "1d6 + 30",
            "resist": check,
            "resisted": 34,
            "on_failure": {"condition": "Fourbu"},
        },
        {"name": "Égide", "trigger": "round", "uses": 1, "condition": "Cuirassé", "lasts": "2 tours"},
        {"name": "Ronces", "trigger": "hurt", "condition": "Rongé", "lasts": "1d2 tours"},
        {
            "name": "Étreinte",
            "trigger": "hit",
            "resist": check,
            "drains": True,
            "condition": "Saisi",
            "lasts": "1 tour",
        },
        {
            "name": "Miasme",
            "trigger": "round",
            "targets": "foes",
            "uses": 1,
            "condition": "Rongé",
            "lasts": "1d2 rounds",
        },
        {"name": "Sève", "trigger": "always", "condition": "Vivace"},
        {"name": "Éclat", "trigger": "down", "targets": "foes", "damage": "1d2"},
        {"name": "Germe", "trigger": "hit", "resist": check, "condition": "Couvant"},
    ]


def write_rules(evening, conditions=(), powers=()):
    """Beside the game's own, in place of their namesakes."""
    rules, changes = evening.table.state.document["rules"], {}
    for table, rows in (("conditions", conditions), ("powers", powers)):
        names = {row["name"] for row in rows}
        changes[table] = [*(row for row in rules[table] if row["name"] not in names), *rows]
    return evening.gm.send("set_rules", changes=changes)


def common_check(evening):
    sight = evening.gm.sight()
    return sight.form("check", None, sight.favourites(evening.ids("player")[0])[0].values).values


def install(evening):
    write_rules(evening, CONDITIONS, powers(common_check(evening)))


def granting(*names):
    return {"sheet.powers": [{"name": name} for name in names]}
