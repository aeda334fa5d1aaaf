"""Reading back the values that one of our processes sends another. Nothing is pickled."""

import json
import sys
from pathlib import Path
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

_Request = TypeVar("_Request")


def restored(kind: Any, data: Any) -> Any:
    """A value of the type `kind`, from the lists and dicts that JSON has made of it.

    A union must be `X | None`, and the items of a plain tuple all of one type.
    """
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return None if data is None else restored(parts[0], data)
    if origin is tuple:
        return tuple(restored(parts[0], item) for item in data)
    if origin is dict:
        key_kind, value_kind = parts
        return {key_kind(key): restored(value_kind, value) for key, value in data.items()}
    if hasattr(kind, "__match_args__"):  # a named tuple or a dataclass
        return kind(*map(restored, get_type_hints(kind).values(), data))
    return data


def read_request(kind: type[_Request]) -> _Request:
    """In a child of the supervisor: what it is asked to do. Its last argument is its folder."""
    text = Path(sys.argv[-1], "request.json").read_text(encoding="utf-8")
    request: _Request = restored(kind, json.loads(text))
    return request
