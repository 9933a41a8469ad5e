"""Each piece of a room's state has one writer."""

import ast
from collections import defaultdict
from pathlib import Path

import pytest

import protocol.room
from protocol.messages import RoomState
from protocol.room.state import OWNERS
from tests.support.room import Party

NODES = [
    (cls.name, node)
    for path in Path(protocol.room.__file__).parent.glob("*.py")
    for cls in ast.parse(path.read_text(encoding="utf-8")).body
    if isinstance(cls, ast.ClassDef)
    for node in ast.walk(cls)
]


def calls(method):
    return [
        (owner, node)
        for owner, node in NODES
        if isinstance(node, ast.Call) and getattr(node.func, "attr", None) == method
    ]


def test_every_field_has_one_owner():
    owned = [field for fields in OWNERS.values() for field in fields]
    assert sorted(owned) == sorted(RoomState.__struct_fields__)


def test_a_part_writes_only_its_own_fields():
    for owner, call in calls("_write"):
        assert ast.unparse(call.func) == "self._write"
        assert {keyword.arg for keyword in call.keywords} <= OWNERS[owner], ast.unparse(call)
    assert {owner for owner, _ in calls("write")} == {"Part", "Publisher"}


def test_the_whole_state_is_replaced_only_at_the_start_and_in_an_election():
    assert sorted(owner for owner, _ in calls("load")) == ["Election", "Publisher"]


def test_no_class_sets_an_attribute_of_another_but_those_listed():
    writers = defaultdict(set)
    for owner, node in NODES:
        if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del):
            target = node.value if isinstance(node, ast.Subscript) else node
            if isinstance(target, ast.Attribute) and ast.unparse(target.value) != "self":
                writers[target.attr].add(owner)
    assert writers == {
        "now": {"Room"},
        "greeted": {"Requests"},
        "heard_at": {"Connection"},
        "sent_at": {"Connections"},
        "parts_at": {"Connections"},
    }


def test_a_write_to_the_field_of_another_part_fails():
    room = Party().room
    with pytest.raises(AssertionError, match="Room does not own"):
        room._write(paused=True)
    assert not room.state.paused
