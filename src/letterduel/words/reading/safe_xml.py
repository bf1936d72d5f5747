"""XML from strangers, parsed as a stream: no entities of its own, and no endless nesting."""

import re
from collections.abc import Collection, Iterator
from html.entities import html5
from typing import NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

DEEPEST = 256
_CHUNK = 1 << 20
_CONTROL = re.compile("[\0-\x08\x0e-\x1f]")  # XML forbids them, but pasted text brings them


def refuse(*_: object) -> NoReturn:
    raise expat.ExpatError("no program writes a word list so")


def new_parser() -> "expat.XMLParserType":
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.EntityDeclHandler = refuse
    return parser


def elements(text: str, tags: Collection[str]) -> Iterator[Element]:
    """The outermost with these tags, one at a time. Any declared encoding is ignored."""
    parser, found = new_parser(), list[Element]()
    builder, depth, top = TreeBuilder(), 0, 0

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal builder, depth, top
        if (depth := depth + 1) > DEEPEST:
            refuse()
        if not top and tag in tags:
            builder, top = TreeBuilder(), depth
            parser.CharacterDataHandler = builder.data
        if top:
            builder.start(tag, attributes)

    def end(tag: str) -> None:
        nonlocal depth, top
        if top:
            builder.end(tag)
        if top == depth:
            found.append(builder.close())
            parser.CharacterDataHandler, top = None, 0
        depth -= 1

    def entity(name: str, _is_parameter: bool) -> None:
        if top:
            builder.data(html5.get(f"{name};", ""))

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.SkippedEntityHandler = entity
    text = text.strip()
    for at in range(0, len(text), _CHUNK):
        parser.Parse(_CONTROL.sub("", text[at : at + _CHUNK]), at + _CHUNK >= len(text))
        yield from found
        found.clear()


def text_of(element: Element | None) -> str:
    return "" if element is None else " ".join("".join(element.itertext()).split())
