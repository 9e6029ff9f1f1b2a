"""What a file may leave out."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from functools import cache
from typing import Any

from paravent.engine import Values
from paravent.engine.sheets.codec import encode


@cache
def default_values(shape: Any) -> Mapping[str, Any]:
    """As plain data. A field that must be given has none."""
    defaults = {
        x.name: x.default if x.default_factory is MISSING else x.default_factory() for x in fields(shape)
    }
    return {name: plain_data(default) for name, default in defaults.items() if default is not MISSING}


def plain_data(value: object) -> Any:
    return list(map(plain_data, value)) if isinstance(value, tuple) else encode(value)


def differences(value: Any, reference: Any) -> Values:
    """The fields of one dataclass that are not as in another, as plain data."""
    usual = encode(reference)
    return {name: each for name, each in encode(value).items() if each != usual[name]}
