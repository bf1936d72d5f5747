"""The engine's errors and doubts as the pages show them, with their own name for each setting."""

from letterduel.base.message import Message, Refusal, Setting
from letterduel.messages.translation import N_, _, translated

PAGE_NAMES = {
    Setting.ALPHABET: N_("the setting “Alphabet”"),
    Setting.AS_LIST: N_("“Read as: Words, one after another”"),
    Setting.AS_TABLE: N_("“Read as: A table”"),
    Setting.BARE: N_("“Bare words”"),
    Setting.CLUE_COLUMN: N_("the setting “Clues”"),
    Setting.COLUMN: N_("the setting “Column”"),
    Setting.ENCODING: N_("the setting “Encoding”"),
    Setting.FORMAT: N_("the setting “Read as”"),
    Setting.HEADER: N_("“First row: Headings”"),
    Setting.LONE_ROWS: N_("the setting “Lines that stand alone”"),
    Setting.NO_HEADER: N_("“First row: A word”"),
    Setting.NO_NAMES: N_("“Drop capitalised entries”"),
    Setting.SEPARATOR: N_("the setting “Separator”"),
    Setting.SHEET: N_("the setting “Sheet”"),
    Setting.STRICT_ACCENTS: N_("“Accents count”"),
}
FORMAT_TITLES = {
    "lines": N_("One word on each line"),
    "entries": N_("Whole lines, less numbers and titles"),
    "list": N_("Words, one after another"),
    "csv": N_("A table"),
    "tsv": N_("A table with tabs"),
    "counts": N_("Words with counts"),
    "definitions": N_("Words with their meanings"),
    "pairs": N_("A word, and its clue on the next line"),
    "anki": N_("Cards from Anki"),
    "hunspell": N_("A spelling dictionary"),
    "json": N_("JSON"),
    "xlsx": N_("A spreadsheet"),
    "markdown": N_("Markdown"),
    "yaml": N_("YAML"),
}


def for_the_pages(message: object) -> str:
    match message:
        case Setting():
            return _(PAGE_NAMES[message])
        case Exception(args=(Message() as inner,)):
            return for_the_pages(inner)
        case Refusal():
            return translated(message)
        case Message(template=template, values=values):
            texts = {k: for_the_pages(v) for k, v in values.items() if isinstance(v, str)}
            return _(template, **values | texts | {s.value: for_the_pages(s) for s in Setting})
    return str(message)
