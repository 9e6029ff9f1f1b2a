"""Who may do what: every route, command and dialog, and the status that each kind of visitor gets.

`{names}` stand for things of the scene in `test_permissions.py`. They are the player's: not the neighbour's,
who sits at the same table, nor the outsider's, who sits at another.
"""

from typing import NamedTuple


class Statuses(NamedTuple):
    stranger: int
    outsider: int
    neighbour: int
    player: int
    gm: int


ANYONE = Statuses(200, 200, 200, 200, 200)
REDIRECTED = Statuses(303, 303, 303, 303, 303)
HOST = Statuses(401, 403, 403, 403, 200)
HOST_PAGE = Statuses(401, 401, 401, 401, 200)
"""A seat's cookie counts only under its table."""
SEATED = Statuses(401, 404, 200, 200, 200)
GM = Statuses(401, 404, 403, 403, 200)
OWNER = Statuses(401, 404, 404, 200, 200)
OPEN_OWNER = OWNER._replace(neighbour=403)
"""The neighbour knows that the thing exists."""
ASKED = OWNER._replace(neighbour=409)
"""Another's prompt looks like one that is closed."""

API, TABLE = "/api/v1/tables/{table_id}", "/tables/{table_id}"
LIBRARY = "/api/v1/library/{game_id}"
CHECK = {"character": "{character_id}", "values": {"skill": "Tir"}}
ROLL = {"expression": "1d6"}

ROUTES = {
    "GET /api/v1/openapi.json": (ANYONE, None),
    "GET /api/v1/tables": (HOST, None),
    "POST /api/v1/tables": (HOST, {"game": "{game_id}", "name": "Lundi"}),
    "POST /api/v1/import": (HOST, "{export}"),
    "POST /api/v1/join": (ANYONE, {"invite": "{invite}", "name": "Léa"}),
    f"GET {LIBRARY}": (HOST, None),
    f"POST {LIBRARY}": (HOST, {"conditions": [{"name": "Englué"}]}),
    f"DELETE {LIBRARY}/{{listed}}/{{entry}}": (HOST._replace(gm=422), None),
    f"POST {LIBRARY}/keep": (HOST, {"table": "{table_id}", "character": "{other}"}),
    f"GET {LIBRARY}/export": (HOST, None),
    f"POST {LIBRARY}/import": (HOST, b'game = "virrouge"\n[library]'),
    "GET /library/{game_id}": (HOST_PAGE, None),
    f"GET {API}": (SEATED, None),
    f"GET {API}/log": (SEATED, None),
    f"PATCH {API}": (HOST, {"name": "Vendredi"}),
    f"GET {API}/export": (HOST, None),
    f"POST {API}/commands": (SEATED, {"id": "a", "type": "roll", **ROLL}),
    f"POST {API}/forms": (OPEN_OWNER, CHECK),
    f"GET {API}/characters/{{character_id}}/offers": (OWNER, None),
    f"POST {API}/invite": (GM, None),
    f"PATCH {API}/seats/{{seat_id}}": (OPEN_OWNER, {"real_dice": True}),
    f"POST {API}/seats/{{seat_id}}/notes": (OPEN_OWNER._replace(gm=403), {"base": "", "text": "Un mot"}),
    f"POST {API}/seats/{{seat_id}}/handover": (GM, None),
    # The scene's player was never removed, which only the GM gets to learn.
    f"POST {API}/seats/{{seat_id}}/readmission": (GM._replace(gm=404), None),
    f"DELETE {API}/seats/{{seat_id}}": (GM, None),
    f"GET {API}/pages": (SEATED, None),
    f"POST {API}/pages": (GM, {"title": "Crypte"}),
    f"GET {API}/pages/export": (GM, None),
    f"POST {API}/pages/import": (GM, "{vault}"),
    f"GET {API}/pages/{{page_id}}": (OWNER, None),
    f"PUT {API}/pages/{{page_id}}": (GM, {"title": "Lettre", "text": "", "revision": 1}),
    f"PATCH {API}/pages/{{page_id}}": (GM, {"removed": True}),
    f"POST {API}/pages/{{page_id}}/text": (GM, {"base": "", "text": "Un mot"}),
    # The neighbour has no character to be the portrait of.
    f"POST {API}/images": (OPEN_OWNER, "{picture}"),
    f"GET {API}/images/{{image_id}}": (OWNER, None),
    f"DELETE {API}/images/{{image_id}}": (GM, None),
    f"POST {API}/display": (GM, None),
    # The display's token is the credential, and then its own cookie.
    "GET /watch/{token}": (REDIRECTED, None),
    "GET /display/{table_id}": (Statuses(401, 401, 401, 401, 401), None),
    f"GET {TABLE}/scenario.pdf": (GM._replace(gm=422), None),
    f"POST {TABLE}/recap": (GM._replace(gm=422), {}),
    f"SOCKET {API}/socket": (Statuses(403, 403, 101, 101, 101), None),
    "GET /": (ANYONE, None),
    "GET /about": (ANYONE, None),
    "GET /styles.css": (ANYONE, None),
    "GET /odds": (ANYONE, None),
    "GET /odds.csv": (ANYONE, None),
    "GET /rules/{game_id}": (ANYONE, None),
    "GET /rules/{game_id}/sheet.pdf": (ANYONE, None),
    "GET /rules/{game_id}/screen.pdf": (ANYONE, None),
    # The key and the invite are the credentials.
    "GET /host/{key}": (REDIRECTED, None),
    "GET /join/{invite}": (Statuses(200, 200, 303, 303, 200), None),
    "POST /join/{invite}": (REDIRECTED, b"name=Lea"),
    # The test's machine is on no network, which only the host gets to learn.
    "POST /network": (HOST_PAGE._replace(gm=422), {}),
    "DELETE /network": (HOST_PAGE, None),
    "GET /quit": (HOST_PAGE, None),
    "POST /quit": (HOST_PAGE, None),
    "POST /tunnel": (HOST_PAGE, {"pasted": "table.example"}),
    "DELETE /tunnel": (HOST_PAGE, None),
    "GET /data": (HOST_PAGE, None),
    "POST /data/backups": (HOST_PAGE, None),
    "DELETE /data/backups/{name}": (HOST_PAGE, None),
    "POST /data/backups/{name}/restore": (HOST_PAGE, None),
    "POST /data/backups/{name}/tables/{table_id}": (HOST_PAGE, None),
    "DELETE /data/tables/{table_id}": (HOST_PAGE, None),
    f"GET {TABLE}": (Statuses(401, 404, 303, 303, 200), None),
    "GET /play/{table_id}": (SEATED._replace(gm=401), None),
    f"GET {TABLE}/as/{{character_id}}": (GM, None),
    f"POST {TABLE}/knocks/{{knock_id}}": (GM, None),
    f"DELETE {TABLE}/knocks/{{knock_id}}": (GM, None),
    f"POST {TABLE}/dialog": (SEATED, {"dialog": "roll"}),
    f"POST {TABLE}/danger": (GM, {}),
    f"GET {TABLE}/recap": (SEATED, None),
    f"GET {TABLE}/recap.txt": (SEATED, None),
    f"GET {TABLE}/sheet.pdf": (SEATED, None),
    f"GET {TABLE}/screen.pdf": (GM, None),
    f"GET {TABLE}/stat-blocks.pdf": (GM, None),
    f"GET {TABLE}/characters/{{character_id}}/sheet.pdf": (OWNER, None),
    f"GET {TABLE}/characters/{{character_id}}/sheet.toml": (OWNER, None),
    f"GET {TABLE}/house-rules.toml": (GM, None),
    f"POST {TABLE}/house-rules.toml": (GM, {"dialog": "house-rules"}),
    f"GET {TABLE}/lists/{{listed}}.csv": (GM, None),
    f"GET {TABLE}/lists/{{listed}}.xlsx": (GM, None),
    f"POST {TABLE}/lists.xlsx": (GM, {"dialog": "house-rules"}),
    f"POST {TABLE}/lists/{{listed}}.csv": (GM, {"dialog": "house-rules"}),
}

COMMANDS = {
    "roll": (SEATED, ROLL),
    "check": (OPEN_OWNER, CHECK),
    "act": (OPEN_OWNER, {"action": "check", **CHECK}),
    "answer": (ASKED, {"prompt": "{prompt}"}),
    "cancel": (OPEN_OWNER, {"pending": "{pending}"}),
    "create_character": (SEATED, {"name": "Léa", "sheet": {}}),
    "request": (GM, {"characters": ["{character_id}"], "values": {"skill": "Tir"}}),
    "oppose": (GM, {"sides": [CHECK, {**CHECK, "character": "{other}"}]}),
    "start_fight": (GM, {}),
    "next": (GM, {}),
    # No round has begun, which only the GM gets to learn.
    "play_foes": (GM._replace(gm=409), {}),
    "start_encounter": (GM, {"encounter": "{encounter}"}),
    "share": (GM, {"page": "{page_id}"}),
    "unshare": (GM, {"page": "{page_id}"}),
    "take_down": (GM, {}),
    "pin_place": (GM, {"image": "{image_id}", "place": "Cour", "at": [5, 5]}),
    "set_portrait": (OPEN_OWNER, {"character": "{character_id}", "image": None}),
    "say": (SEATED, {"text": "Bonsoir"}),
    "pin_line": (GM, {"text": "Il pleut"}),
    "set_counter": (GM, {"name": "Alerte", "value": 1}),
    "remind": (GM, {"text": "Minuit", "at": 60}),
    "hide_characters": (GM, {"characters": ["{other}"]}),
    "set_places": (GM, {"places": ["Cour", "Cave"]}),
    "set_way": (GM, {"between": ["Cour", "Cave"], "open": False}),
    "reward": (GM, {"loot": [{"item": "Corde", "to": "{character_id}"}]}),
    "remove_characters": (GM, {"characters": ["{other}"]}),
    "end_fight": (GM, {}),
    "pass_time": (GM, {"seconds": 60}),
    "amend": (GM, {"entry": "{entry}", "modifier": 10}),
    "reveal": (GM, {"entry": "{entry}"}),
    "undo": (GM, {}),
    "redo": (GM, {}),
    "edit": (GM, {"character": "{character_id}", "changes": {"profile.name": "Léa"}}),
    "add_character": (GM, {"name": "Léa"}),
    "generate": (GM, {}),
    "import_lists": (GM, {"add": [{"name": "Loup", "sheet": {}}]}),
    "set_bestiary": (GM, {"add": [{"name": "Loup", "sheet": {}}]}),
    "add_foes": (GM, {"foes": "2 pillards"}),
    "save_encounter": (GM, {"name": "Gué", "foes": "2 pillards"}),
    "set_rules": (GM, {"changes": {"weapons": []}}),
    "save_check": (GM, {"name": "Foi", "values": {"skill": "Tir"}}),
    "pin": (OPEN_OWNER, CHECK),
    "unpin": (SEATED._replace(neighbour=404, player=404, gm=404), {"pin": "gone"}),
    "set_self_service": (GM, {"allowed": False}),
    "borrow": (GM._replace(gm=409), {}),
    "bring_character": (GM._replace(gm=404), {"table": "{table_id}", "character": "{other}"}),
    # These two are for a library, where nobody else has a seat.
    "stock": (GM._replace(gm=422), {}),
    "keep": (GM._replace(gm=422), {"table": "{table_id}"}),
}
PRELUDES = {
    "pin_place": "set_places",
    "set_way": "set_places",
    "play_foes": "start_fight",
    "next": "start_fight",
    "end_fight": "start_fight",
    "redo": "undo",
}
"""What the GM must have done first."""

DIALOGS = {
    "action": (OPEN_OWNER, CHECK),
    "roll": (SEATED, ROLL),
    "answer": (ASKED, {"prompt": "{prompt}"}),
    "rule": (SEATED, {"rule": "{rule}"}),
    "creation": (SEATED, {}),
    "paper": (SEATED, {}),
    # The scene's character is approved, which only its player gets to learn.
    "revision": (OWNER._replace(player=409, gm=404), {"character": "{character_id}"}),
    "send-back": (GM, {"character": "{character_id}"}),
    "import": (SEATED, {}),
    "ledger": (OWNER, {"character": "{character_id}"}),
    "request": (GM, {"characters": ["{character_id}"]}),
    "save-check": (GM, {}),
    "handout": (SEATED, {"page": "{page_id}"}),
    "model": (GM, {"model": "pillard"}),
    "share": (GM, {"page": "{page_id}"}),
    "insert": (GM, {"kind": "name"}),
    "filing": (GM, {"page": "{page_id}"}),
    "binder": (GM, {}),
    "say": (SEATED, {}),
    "pin-line": (GM, {"entry": "{entry}"}),
    "counter": (GM, {}),
    "remind": (GM, {}),
    "several": (GM, {}),
    "places": (GM, {}),
    "reward": (GM, {}),
    "afflict": (GM, {"character": "{character_id}"}),
    "conditions": (SEATED, {"character": "{character_id}"}),
    "powers": (GM, {}),
    "power": (GM, {}),
    "oppose": (GM, {"first": CHECK}),
    "amend": (GM, {"entry": "{entry}"}),
    "fight": (GM, {}),
    "foes": (GM, {}),
    "time": (GM, {}),
    "generator": (GM, {"generator": "extra"}),
    "forecast": (GM, {"party": []}),
    "balance": (GM, {}),
    "stat-blocks": (GM, {}),
    "advice": (GM, {"character": "{character_id}"}),
    "edit": (GM, {"character": "{character_id}"}),
    "house-rules": (GM, {}),
    "invite": (GM, {}),
    "library": (GM, {}),
    "entry": (GM, {}),
    "bring": (GM, {}),
}
