"""What a stylesheet or a script uses that the oldest phones lack, by MDN's browser-compat-data.

Both are strict: a feature that the data does not know is taken to be newer than the data.
"""

import json
import os
import re
from functools import cache
from pathlib import Path

import esprima
import tinycss2

OLDEST = {"safari_ios": (15, 4), "chrome_android": (100,), "chrome": (100,)}
DATA = Path(os.environ.get("PARAVENT_COMPAT_DATA", "/usr/share/nodejs/@mdn/browser-compat-data/data.json"))


@cache
def _data():
    return json.loads(DATA.read_text(encoding="utf-8"))


def find(*path):
    node = _data()
    for step in path:
        node = node.get(step, {})
    return node


def _holds(statement, oldest, prefixes):
    added = statement["version_added"]
    if not added or added == "preview" or statement.keys() & {"flags", "version_removed", "alternative_name"}:
        return False
    is_in_name_only = "don't have any effect" in str(statement.get("notes"))
    since = () if added is True else tuple(map(int, added.lstrip("≤").split(".")))
    return since <= oldest and statement.get("prefix") in prefixes and not is_in_name_only


def is_supported(feature, prefixes=(None,)):
    support = feature.get("__compat", {}).get("support", {})
    for browser, oldest in OLDEST.items():
        statements = support.get(browser, [])
        statements = [statements] if isinstance(statements, dict) else statements
        if not any(_holds(each, oldest, prefixes) for each in statements):
            return False
    return True


def _tree(node):
    """Each named feature under this one, at any depth."""
    for name, child in node.items():
        if name != "__compat":
            yield name, child
            yield from _tree(child)


# Styles

HARMLESS = {"overscroll-behavior", "scrollbar-width", "resize", "cursor"}
"""Comforts of a mouse or of a scroll bar. A browser that ignores them shows and does the same."""

_UNITS = {"px", "em", "s", "ms", "deg", "fr", "pt", "mm", "cm", "turn"}
_UNIT_FAMILIES = {
    r"d(v[hwib]|vmin|vmax)": "viewport_percentage_units_dynamic",
    r"s(v[hwib]|vmin|vmax)": "viewport_percentage_units_small",
    r"l(v[hwib]|vmin|vmax)": "viewport_percentage_units_large",
    r"cq\w+": "container_query_length_units",
}


@cache
def _functions():
    places = [("types",), ("properties", "custom-property"), ("properties", "grid-template-columns")]
    features = [each for place in places for each in _tree(find("css", *place))]
    return {name.lower() for name, feature in features if is_supported(feature)}


def _tokens(tokens):
    for token in tokens:
        yield token
        yield from _tokens(getattr(token, "arguments", None) or getattr(token, "content", None) or [])


def _lacking_in_value(name, value):
    feature = find("css", "properties", name)
    for token in _tokens(value):
        if token.type == "function" and token.lower_name not in _functions():
            yield f"{token.name}()"
        elif token.type == "dimension" and token.lower_unit not in _UNITS:
            families = (family for units, family in _UNIT_FAMILIES.items() if re.fullmatch(units, token.unit))
            if not is_supported(find("css", "types", "length", next(families, token.unit))):
                yield token.unit
        elif token.type == "ident" and token.value in feature and not is_supported(feature[token.value]):
            yield f"{name}: {token.value}"
    parts = [token for token in value if token.type != "whitespace"]
    if name == "content" and "/" in parts and not is_supported(feature["alt_text"]):
        yield "content with an alternative text"
    if name == "text-decoration" and len(parts) > 1 and not is_supported(feature["shorthand"]):
        yield "text-decoration as a shorthand"


def _has_property(name, prefixes):
    """Those of SVG 1.1 are as old as SVG, and the data gives them no version."""
    if feature := find("css", "properties", name):
        return is_supported(feature, prefixes)
    return bool(find("svg", "attributes", "presentation", name))


def _lacking_in_block(content):
    """A declaration may be too new if the one before it, for the same property, is not."""
    understood = set()
    for node in tinycss2.parse_blocks_contents(content, skip_comments=True, skip_whitespace=True):
        if node.type != "declaration":
            yield "nesting"
            continue
        name = node.name.removeprefix("-webkit-")
        is_prefixed = name != node.name
        lacking = list(_lacking_in_value(name, node.value))
        prefixes = (None, "-webkit-") if is_prefixed else (None,)
        if not name.startswith("--") and not _has_property(name, prefixes):
            lacking.append(name)
        # With a variable, a declaration is taken unread, and so replaces its fallback.
        is_read_late = name.startswith("--") or "var(" in tinycss2.serialize(node.value)
        has_fallback = name in understood and (lacking == [name] or not is_read_late)
        if not lacking:
            understood.add(name)
        elif not has_fallback and name not in HARMLESS:
            yield from lacking


def _lacking_in_selector(prelude):
    selector = re.sub(r"\[.*?\]", "", tinycss2.serialize(prelude))
    for name in re.findall(r":([a-z][a-z-]*)", selector):
        if not is_supported(find("css", "selectors", name)):
            yield f":{name}"


def _lacking_in_at_rule(rule):
    feature = find("css", "at-rules", rule.lower_at_keyword)
    query = tinycss2.serialize(rule.prelude)
    if not is_supported(feature):
        yield f"@{rule.at_keyword}"
    elif rule.lower_at_keyword == "media":
        names = re.findall(r"\((?:min-|max-)?([a-z-]+)", query) + ["range_syntax"] * bool(
            re.search("[<>]", query)
        )
        yield from (f"@media {name}" for name in names if not is_supported(feature.get(name, {})))


def lacking_in_styles(css):
    """Lines and features. What `@supports` guards is an extra, for the browsers that have it."""
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "qualified-rule":
            lacking = [*_lacking_in_selector(rule.prelude), *_lacking_in_block(rule.content)]
            yield from ((rule.source_line, each) for each in lacking)
        elif rule.lower_at_keyword != "supports" or tinycss2.serialize(rule.prelude).split()[0] == "not":
            yield from ((rule.source_line, each) for each in _lacking_in_at_rule(rule))
            yield from lacking_in_styles(rule.content or [])


# Scripts

_INTERFACES = re.compile(
    r"HTML\w*Element|Element|Node(List)?|Document|Window|Navigator|Location|History|Storage|Performance|Crypto"
    r"|(Mouse|Keyboard|Submit|Input|Pointer|UI|Message)?Event(Target)?|Abort\w+|URL\w*|Request|Response|Headers"
    r"|FormData|Blob|File|WebSocket|CSS|DOM\w+|Clipboard|MediaQueryList"
)
"""Those whose members a page like ours may name. Any other has to be reached through one of them."""

OURS = {"command", "blocking"}
"""Fields of a refusal. Recent elements happen to have members of the same names."""
EXTRAS = {"vibrate"}
"""Called only where the browser has it."""

_SYNTAX = {
    "StaticBlock": ("classes", "static_initialization_blocks"),
    "PrivateIdentifier": ("classes", "private_class_fields"),
    "FieldDefinition": ("classes", "public_class_fields"),
    "ChainExpression": ("operators", "optional_chaining"),
}
_PATTERNS = {r"\(\?<[=!]": "lookbehind_assertion", r"\(\?<\w": "named_capture_groups"}
_FLAGS = {"d": "hasIndices", "s": "dotAll", "v": "unicodeSets"}

# What this browser has, so that a feature newer than the data is still told from a name of our own.
NATIVE_NAMES = """() => Object.fromEntries(Object.getOwnPropertyNames(window).map((name) => {
  const holders = /^[A-Z]/.test(name) ? [window[name], window[name]?.prototype] : [];
  return [name, holders.flatMap((holder) => Object.getOwnPropertyNames(holder ?? {}))];
}))"""


def _nodes(node):
    if isinstance(node, dict):
        yield node
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        yield from _nodes(child)


class Scripts:
    """A script has no types, so a member is too new when no object that has one of that name had it then."""

    def __init__(self, native):
        builtins, api = find("javascript", "builtins"), find("api")
        self._holders = builtins | {name: each for name, each in api.items() if _INTERFACES.fullmatch(name)}
        self._native = native
        self._globals = find("api", "Window") | api | builtins
        self._members = {member for name in self._holders for member in native.get(name, ())}
        self._members -= {
            member
            for holder in self._holders.values()
            for member, feature in holder.items()
            if is_supported(feature)
        }

    def _lacks_member(self, holder, member):
        if holder in self._holders and member in self._native.get(holder, ()):
            features = self._holders[holder]
            return not is_supported(features.get(member) or features.get(f"{member}_static", {}))
        return member in self._members and not member.startswith("on")

    def _lacking(self, node, own):
        kind = node.get("type")
        if kind in _SYNTAX and not is_supported(find("javascript", *_SYNTAX[kind])):
            yield _SYNTAX[kind][-1]
        elif kind == "MemberExpression" and not node["computed"]:
            holder, member = node["object"].get("name"), node["property"]["name"]
            if member not in own | OURS | EXTRAS and self._lacks_member(holder, member):
                yield f".{member}"
        elif "regex" in node:
            names = [name for mark, name in _PATTERNS.items() if re.search(mark, node["regex"]["pattern"])]
            names += [name for flag, name in _FLAGS.items() if flag in node["regex"]["flags"]]
            patterns = find("javascript", "regular_expressions") | find("javascript", "builtins", "RegExp")
            yield from (name for name in names if not is_supported(patterns.get(name, {})))
        for used in (node.get("callee"), node.get("object")):
            name = used and used.get("name")
            if name in self._native and name not in own and not is_supported(self._globals.get(name, {})):
                yield name

    def lacking_in(self, source):
        nodes = list(_nodes(esprima.parseModule(source, loc=True).toDict()))
        own = {node[role].get("name") for node in nodes for role in ("id", "local") if node.get(role)}
        return [(node["loc"]["start"]["line"], each) for node in nodes for each in self._lacking(node, own)]
