"""Writes the web page's JSDoc types from the messages that net/browser/messages.py declares."""

import inspect
import re
import sys
import textwrap
from pathlib import Path
from typing import Any

import msgspec.inspect as types

ROOT = Path(__file__).resolve().parent.parent
TARGET = ROOT / "lastcard_gui" / "web" / "messages.js"
HEADER = "// Written by build/make_page_messages.py from net/browser/messages.py. Do not edit it.\n"
_SIMPLE: dict[type, str] = {
    types.StrType: "string",
    types.IntType: "number",
    types.FloatType: "number",
    types.BoolType: "boolean",
    types.NoneType: "null",
}


def script() -> str:
    from lastcard_gui.net.browser.messages import FromPage, ToPage

    blocks: dict[str, str] = {}
    for name, union in (("FromPage", FromPage), ("ToPage", ToPage)):
        members = _spelled(types.type_info(union), blocks, is_from_page=union is FromPage)
        blocks[name] = _comment(textwrap.wrap(f"@typedef {{{members}}} {name}", 105))
    return "\n".join([HEADER, *blocks.values(), "export {};\n"])


def _spelled(kind: Any, blocks: dict[str, str], is_from_page: bool) -> str:
    """A type in JSDoc's notation. The definition of each struct that it uses is added to `blocks`."""
    match kind:
        case types.UnionType():
            return " | ".join(_spelled(each, blocks, is_from_page) for each in kind.types)
        case types.LiteralType():
            return " | ".join(f'"{value}"' for value in kind.values)
        case types.VarTupleType():
            return f"{_spelled(kind.item_type, blocks, is_from_page)}[]"
        case types.StructType():
            name: str = kind.cls.__name__
            if name not in blocks:
                blocks[name] = _typedef(kind, blocks, is_from_page)
            return name
    return _SIMPLE[type(kind)]


def _typedef(struct: types.StructType, blocks: dict[str, str], is_from_page: bool) -> str:
    remarks = dict(re.findall(r"^    (\w+): .*?  # (.*)$", inspect.getsource(struct.cls), re.MULTILINE))
    lines = [
        *inspect.cleandoc(struct.cls.__doc__ or "").splitlines(),
        f"@typedef {{object}} {struct.cls.__name__}",
    ]
    if struct.tag:
        lines.append(f'@property {{"{struct.tag}"}} type')
    for field in struct.fields:
        is_optional = not field.required and (is_from_page or struct.cls.__struct_config__.omit_defaults)
        name = f"[{field.name}]" if is_optional else field.name
        line = (
            f"@property {{{_spelled(field.type, blocks, is_from_page)}}} {name} {remarks.get(field.name, '')}"
        )
        lines += textwrap.wrap(line, 105, subsequent_indent="  ")
    return _comment(lines)


def _comment(lines: list[str]) -> str:
    return "/**\n" + "".join(f" * {line}".rstrip() + "\n" for line in lines) + " */\n"


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    TARGET.write_text(script(), encoding="utf-8", newline="\n")
