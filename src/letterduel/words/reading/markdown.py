"""Markdown, parsed by markdown-it, with short cuts for the rows, items and lines of a long list.

The library makes up to eight tokens for each. The rules here make one for a whole run.
"""

import re
from functools import cache
from operator import itemgetter

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, table
from markdown_it.utils import EnvType

from letterduel.words.reading.documents import Document, Parse
from letterduel.words.reading.markup import plain_text
from letterduel.words.reading.model import Contents, Request

_MARK = r"\\`*_~\[<&\n"
_HAS_MARK = re.compile(f"[{_MARK}]")
_EMPHASIS = re.compile(
    rf"(?<!\S)(\*{{1,3}}|_{{1,3}}|`)(?=[^\W_])([^{_MARK}]++)(?<=[^\W_])\1(?=[\s:,.;]|$)"
)
_LINK = re.compile(rf"(?<!\S)\[([^\]{_MARK}]++)\]\((?:https?://)?[\w/.#%?=-]*+\)")
_TEXT = r"(?:\*{1,3}|_{1,3}|`)?[^\W\d_].*"  # which begins no other kind of block
_PARAGRAPH = re.compile(_TEXT)
_ITEM = re.compile(rf"(?:[-*+]|[0-9]{{1,9}}[.)]) {{1,4}}(?:\[[ x]\] )?({_TEXT})")
_BAR = re.compile(r"(?<!\\)\|")


def read_markdown(text: str, request: Request, parse: Parse) -> Contents:
    document, inside, row = Document(), list[str](), list[str]()
    links: EnvType = {}

    def one_line(content: str) -> str:
        return inline_text(content, links).replace("\n", " ")

    for token in _blocks().parse(text, links):
        if token.nesting:
            inside = [*inside, token.tag] if token.nesting > 0 else inside[:-1]
        if token.type == "tr_close":
            document.rows.append(tuple(row))
            row = []
        elif token.type == "rows":
            document.rows += (tuple(map(one_line, cells)) for cells in token.meta.pop("rows"))
        elif token.type == "items":
            document.items += map(one_line, token.meta.pop("items"))
        elif token.type == "paragraphs":
            for content in token.meta.pop("paragraphs"):
                document.paragraphs += inline_text(content, links).split("\n")
        elif token.type in ("fence", "code_block"):
            document.paragraphs += token.content.splitlines()
        elif token.type == "html_block":
            # A comment takes the rest of its line with it. Other HTML is reported as dropped.
            is_comment = token.content.lstrip().startswith("<!--")
            texts = document.items if "li" in inside else document.paragraphs
            lines = map(str.strip, plain_text(token.content).split("\n"))
            (texts if is_comment else document.headings).extend(filter(None, lines))
        elif token.type == "inline" and "table" in inside:
            row.append(one_line(token.content))
        elif token.type == "inline" and "li" in inside:
            document.items.append(one_line(token.content).removeprefix("[ ] ").removeprefix("[x] "))
        elif token.type == "inline":
            texts = document.paragraphs if inside[-1] == "p" else document.headings
            texts += _paragraph_lines(token.content, links)
    return document.contents("markdown", request, parse)


def inline_text(content: str, links: EnvType | None = None) -> str:
    """Without its emphasis, links, pictures and HTML."""
    if not _HAS_MARK.search(content):
        return content
    if not _HAS_MARK.search(bare := _without_simple_marks(content)):
        return bare.strip()
    (line,) = _inlines().parseInline(content, links)
    parts = (
        "\n" if part.type.endswith("break") or part.content.startswith("<br") else part.content
        for part in line.children or ()
        if part.type not in ("image", "html_inline") or part.content.startswith("<br")
    )
    return "".join(parts).strip()


def _without_simple_marks(content: str) -> str:
    content = _EMPHASIS.sub(itemgetter(2), content)
    return _LINK.sub(itemgetter(1), content) if "](" in content else content


def _paragraph_lines(content: str, links: EnvType) -> list[str]:
    lines = [_without_simple_marks(line).strip(" \t") for line in content.split("\n")]
    return inline_text(content, links).split("\n") if any(map(_HAS_MARK.search, lines)) else lines


@cache
def _inlines() -> MarkdownIt:
    return MarkdownIt().enable("strikethrough")


@cache
def _blocks() -> MarkdownIt:
    parser = MarkdownIt().enable("table").disable(["inline", "text_join"])
    parser.block.ruler.at("table", _table, {"alt": ["paragraph", "reference"]})
    parser.block.ruler.before("list", "items", _items)
    parser.block.ruler.before("list", "paragraphs", _paragraphs)
    return parser


def _line(state: StateBlock, number: int) -> str:
    return state.src[state.bMarks[number] + state.tShift[number] : state.eMarks[number]].strip()


def _table(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """The library reads the header, and says where another kind of block begins."""
    is_table = table(state, start, min(start + 2, end), is_silent)
    if is_silent or not is_table:
        return is_table
    width = sum(bool(cell.strip()) for cell in _line(state, start + 1).split("|"))
    rows, others = [], state.md.block.ruler.getRules("blockquote")
    parent, state.parentType = state.parentType, "table"
    while (at := state.line) < end and (line := _line(state, at)):
        if state.sCount[at] < state.blkIndent or state.is_code_block(at):
            break
        may_be_other = line[0] != "|" and not line[0].isalpha()
        if may_be_other and any(rule(state, at, end, True) for rule in others):
            break
        cells = _BAR.split(line.removeprefix("|"), width)[:width]
        rows.append([cell.strip().replace("\\|", "|") for cell in cells])
        state.line += 1
    state.parentType = parent
    state.push("rows", "", 0).meta["rows"] = rows
    return True


def _items(state: StateBlock, start: int, end: int, _is_silent: bool) -> bool:
    """Items of one line. The last of a run is left to the library, as it may go on."""
    items = []
    last = start
    for at in range(start, end):
        if state.isEmpty(at):
            continue
        is_level = state.sCount[at] == state.sCount[start]
        if not is_level or not (item := _ITEM.fullmatch(_line(state, at))):
            break
        items.append(item[1])
        last = at
    if len(items) < 2:
        return False
    state.push("items", "", 0).meta["items"] = items[:-1]
    state.line = last
    return True


def _paragraphs(state: StateBlock, start: int, end: int, _is_silent: bool) -> bool:
    """Those of one line, outside any list or quotation."""
    lines, at = [], start
    while not state.level and at + 1 < end and state.isEmpty(at + 1) and not state.sCount[at]:
        if not _PARAGRAPH.fullmatch(line := _line(state, at)):
            break
        lines.append(line)
        state.line, at = at + 1, at + 2
    if lines:
        state.push("paragraphs", "", 0).meta["paragraphs"] = lines
    return bool(lines)
