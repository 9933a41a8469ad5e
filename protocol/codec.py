"""Messages as bytes: a four-byte big-endian length, then one msgpack map."""

import gc
from functools import cache
from typing import Any, TypeVar, get_args

import msgpack
import msgspec

MAX_FRAME_BYTES = 65_536
MAX_REQUEST_BYTES = 20_480  # after the Hello. The largest is a voter's copy of a round
MAX_NESTING = 32  # an untyped field is hashed and saved as it came, and `encode` recurses
MAX_ITEMS = 1_024
MAX_TEXT_BYTES = 8_192
_HEADER_BYTES = 4

Message = TypeVar("Message")


class BadFrame(ValueError):
    """Bytes that are past a limit, or no message of this protocol."""


def encode(message: object) -> bytes:
    body: bytes = msgpack.packb(msgspec.to_builtins(message, builtin_types=(bytes,)))
    return len(body).to_bytes(_HEADER_BYTES) + body


def take_frame(buffer: bytearray, limit: int = MAX_FRAME_BYTES) -> bytes | None:
    """Remove the first whole frame from the buffer. Its length is judged before its body comes."""
    if len(buffer) < _HEADER_BYTES:
        return None
    length = int.from_bytes(buffer[:_HEADER_BYTES])
    if length > limit:
        raise BadFrame(f"a frame of {length} bytes is over the limit of {limit}")
    end = _HEADER_BYTES + length
    if len(buffer) < end:
        return None
    frame = bytes(buffer[_HEADER_BYTES:end])
    del buffer[:end]
    return frame


def decode(frame: bytes, kinds: Any) -> Any:
    """The message in a frame, one of a union of tagged Structs. None if its type is unknown."""
    try:
        fields = msgpack.unpackb(
            frame,
            max_str_len=MAX_TEXT_BYTES,
            max_bin_len=MAX_TEXT_BYTES,
            max_array_len=MAX_ITEMS,
            max_map_len=MAX_ITEMS,
            max_ext_len=0,
        )
    except ValueError as error:
        raise BadFrame(f"not msgpack within the limits: {error}") from None
    if not isinstance(fields, dict) or not isinstance(fields.get("type"), str):
        raise BadFrame("a message is a map with a `type`")
    if _too_deep(fields):
        raise BadFrame(f"a message is nested more than {MAX_NESTING} deep")
    kind = _by_tag(kinds).get(fields["type"])
    return None if kind is None else convert(fields, kind)


def _too_deep(fields: object) -> bool:
    level = [fields]
    for _ in range(MAX_NESTING + 1):
        level = gc.get_referents(*level)  # all that the lists and maps hold
    return bool(level)


def convert(value: object, kind: Any) -> Any:
    try:
        return msgspec.convert(value, kind, builtin_types=(bytes,))
    except msgspec.ValidationError as error:
        raise BadFrame(str(error)) from None


def as_received(message: Message) -> Message:
    """As the other end will hold it: a whole number where a float belongs becomes one."""
    fields = msgspec.to_builtins(message, builtin_types=(bytes,))
    return msgspec.convert(fields, type(message), builtin_types=(bytes,))


@cache
def _by_tag(kinds: Any) -> dict[str, Any]:
    return {kind.__struct_config__.tag: kind for kind in get_args(kinds) or (kinds,)}
