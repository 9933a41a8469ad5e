"""Writes the page's TypeScript types from the structs that it is sent, so the two cannot drift."""

from pathlib import Path

from msgspec import inspect as mi

from lanplay.client.catalog import FOLDERS, load
from lanplay.client.models import Felt
from lanplay.ui.web import wire
from lanplay.ui.web.words import WORDS

TARGET = Path(wire.__file__).with_name("src") / "models.ts"
_SIMPLE = {
    mi.StrType: "string",
    mi.IntType: "number",
    mi.FloatType: "number",
    mi.BoolType: "boolean",
    mi.NoneType: "null",
    mi.AnyType: "unknown",
    mi.CustomType: "null",  # an offer's `act` stays on the host
}


def spell(kind: mi.Type, structs: dict[str, str]) -> str:
    """Adds each struct that it meets to `structs`."""
    match kind:
        case mi.StructType(cls=cls) if cls is Felt:
            felts = (mi.type_info(felt) for felt in Felt.__subclasses__())
            return " | ".join(spell(felt, structs) for felt in felts)
        case mi.StructType(cls=cls):
            if cls.__name__ not in structs:
                structs[cls.__name__] = ""  # it may hold itself
                fields = [f'{kind.tag_field}: "{kind.tag}"'] if kind.tag else []
                fields += [f"{field.name}: {spell(field.type, structs)}" for field in kind.fields]
                structs[cls.__name__] = "".join(f"  {field};\n" for field in fields)
            return cls.__name__
        case mi.UnionType():
            return " | ".join(spell(each, structs) for each in kind.types)
        case mi.LiteralType():
            return " | ".join(f'"{value}"' for value in kind.values)
        case mi.VarTupleType() | mi.ListType():
            return f"Array<{spell(kind.item_type, structs)}>"
        case mi.TupleType():
            return f"[{', '.join(spell(each, structs) for each in kind.item_types)}]"
        case mi.DictType():
            return f"Record<string, {spell(kind.value_type, structs)}>"
    return _SIMPLE[type(kind)]


def main() -> None:
    for game in FOLDERS:
        load(game, "table")  # and with it, the game's felt
    structs: dict[str, str] = {}
    spell(mi.type_info(wire.Picture), structs)
    aliases = {
        "FromPage": spell(mi.type_info(wire.Hello | wire.FromPage), structs),
        "ToPage": spell(mi.type_info(wire.ToPage), structs),
        "Word": " | ".join(f'"{key}"' for key in WORDS),
    }
    parts = [f"export interface {name} {{\n{body}}}\n" for name, body in structs.items()]
    parts += [f"export type {name} = {union};\n" for name, union in aliases.items()]
    TARGET.write_text("// Made by scripts/page_types.py.\n\n" + "\n".join(parts), "utf-8")


if __name__ == "__main__":
    main()
