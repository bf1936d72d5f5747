"""Any list in any supported form reads back the same; anything else is refused cleanly."""

import csv
import gzip
import io
import json
import sys
import unicodedata
from random import Random

import openpyxl
import pytest
from hypothesis import given, settings, strategies as st

from letterduel import Lexicon
from letterduel.base.files import detect_encoding
from letterduel.errors import BadInput, UnclearWordList, WordListError
from letterduel.words.reading.model import FORMATS, MAX_BYTES, MAX_ENTRIES

VOCABULARY = {
    "de": "Bär Fuß Öl Mädchen schön Straße Übung grün Haus Wort",
    "en": "null nan TRUE word date café naïve yo-yo it's count",
    "es": "niño cañón árbol pingüino corazón Ñandú día perro palabra",
    "fr": "été œuf garçon forêt Noël où aujourd’hui maïs chat mot",
    "ru": "дом ёжик Москва яблоко школа собака йогурт щука вода слово",
    "tr": "ışık İstanbul çocuk öğretmen güneş ağaç şeker kâğıt ev kelime",
}
HEADERS = {
    "de": ["Wort", "Tipp"],
    "en": ["word", "clue"],
    "es": ["Palabra", "Pista"],
    "fr": ["Mot", "Indice"],
    "ru": ["Слово", "Подсказка"],
    "tr": ["Kelime", "İpucu"],
}
WINDOWS = {"ru": "cp1251", "tr": "cp1254"}
CLUE = 'it is, they say; "quite" odd'


def as_csv(rows, separator, quoting=csv.QUOTE_MINIMAL):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, quoting=quoting, lineterminator="\n").writerows(rows)
    return text.getvalue()


def with_clues(words):
    return [[word, CLUE] for word in words]


def each(template):
    return lambda words, header: "".join(
        template.format(word=word, n=n, count=n * 37 % 101 + 5) + "\n"
        for n, word in enumerate(words, 1)
    )


WRITERS = {
    "lines": each("{word}"),
    "numbered": each("{n}. {word}"),
    "word count": each("{word} {count}"),
    "count word": each("{count:7} {word}"),
    "word;score": each("{word};{count}"),
    "definitions": each("{word} - what it means, roughly"),
    "quizlet": each("{word}\twhat it means, roughly"),
    "commas": lambda words, header: ", ".join(words),
    "csv": lambda words, header: as_csv([header, *with_clues(words)], ","),
    "headless csv": lambda words, header: as_csv(with_clues(words), ",", csv.QUOTE_ALL),
    "sep": lambda words, header: "sep=|\n" + as_csv([header, *with_clues(words)], "|"),
    "titled": lambda words, header: as_csv([["4b", ""], ["", ""], header, *with_clues(words)], ";"),
    "tsv": lambda words, header: as_csv([row[::-1] for row in [header, *with_clues(words)]], "\t"),
    "anki": lambda words, header: (
        "#separator:tab\n#html:true\n" + each("<i>{word}</i>\tback")(words, header)
    ),
    "hunspell": lambda words, header: f"{len(words)}\n" + each("{word}/AB")(words, header),
    "own separator": each("{word}///what it means, roughly"),
    "markdown": lambda words, header: (
        "{}|{}\n--|--\n".format(*header) + each("{word}|x")(words, header)
    ),
    "yaml": each("- word: {word}\n  clue: what it means, roughly"),
    "json": lambda words, header: json.dumps(words, ensure_ascii=False, indent=1),
}


@st.composite
def lists(draw):
    language = draw(st.sampled_from(sorted(VOCABULARY)))
    words = st.sampled_from([*VOCABULARY[language].split(), VOCABULARY[language][:8].strip()])
    return language, draw(st.lists(words, min_size=3, max_size=8, unique=True))


@pytest.fixture(scope="module")
def load(tmp_path_factory):
    path = tmp_path_factory.mktemp("any") / "list"

    def load_bytes(data, **options):
        path.write_bytes(data)
        return Lexicon.load(path, **options)

    return load_bytes


@pytest.mark.slow
@pytest.mark.parametrize("form", WRITERS)
@given(
    lists(),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "nfd", "windows"]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.booleans(),
)
def test_round_trip(load, form, chosen, encoding, line_end, packed):
    language, words = chosen
    text = WRITERS[form](words, HEADERS[language]).replace("\n", line_end)
    if encoding == "nfd":
        text, encoding = unicodedata.normalize("NFD", text), "utf-8"
    data = text.encode(WINDOWS.get(language, "cp1252") if encoding == "windows" else encoding)
    header = False if form == "lines" and words[0][0].isupper() else None  # or it may be a title
    read = load(gzip.compress(data) if packed else data, language=language, header=header)
    assert read.entries == tuple(words)


@settings(max_examples=20)
@given(lists())
def test_round_trip_through_a_workbook(load, chosen):
    language, words = chosen
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [HEADERS[language], *with_clues(words)]:
        book.active.append(row)
    book.save(data)
    read = load(data.getvalue())
    assert (read.entries, read.clue(read.words[0])) == (tuple(words), CLUE)


CODE_PAGES = [
    *((WINDOWS.get(code, "cp1252"), code, VOCABULARY[code]) for code in VOCABULARY if code != "en"),
    ("mac_roman", "de", VOCABULARY["de"]),
    ("cp850", "de", VOCABULARY["de"]),
    ("cp857", "tr", VOCABULARY["tr"]),
    ("koi8_r", "ru", VOCABULARY["ru"]),
    ("cp866", "ru", VOCABULARY["ru"]),
    ("mac_cyrillic", "ru", VOCABULARY["ru"]),
    ("cp1250", None, "żółw książka łódź"),
    ("cp1253", None, "σπίτι θάλασσα ήλιος νερό"),
    ("cp1255", None, "בית ספר ילד שמש מים"),
    ("cp1256", None, "قلم كتاب باب شمس مدرسة بيت قمر ولد"),
    ("cp1257", None, "ąžuolas žmogus širdis mėnulis upė šuo katė"),
    ("shift_jis", None, "ねこ いぬ さくら テレビ ともだち 電車 学校 たまご"),
    ("euc_jp", None, "ねこ いぬ さくら テレビ ともだち 電車 学校 たまご"),
    ("euc_kr", None, "사과 학교 친구 고양이 나무 바다 하늘 사랑"),
    ("gbk", None, "苹果 飞机 朋友 老师 中国 电脑 时间 问题"),
    ("big5", None, "蘋果 學校 朋友 老師 中國 電腦 時間 問題"),
]


@pytest.mark.parametrize(
    ("encoding", "language", "words"), CODE_PAGES, ids=[row[0] for row in CODE_PAGES]
)
def test_a_code_page_is_found_with_or_without_a_language(load, encoding, language, words):
    data = words.replace(" ", "\n").encode(encoding)
    assert load(data).entries == load(data, language=language).entries == tuple(words.split())


@pytest.mark.parametrize(
    ("word", "encoding"),
    [("şeker", "cp1254"), ("širdis", "cp1257"), ("学校", "euc_jp"), ("كتاب", "cp1256")],
)
def test_a_word_or_two_are_too_few_to_tell_a_code_page_by(load, word, encoding):
    with pytest.raises(UnclearWordList, match="--encoding"):
        load(word.encode(encoding))


@pytest.mark.parametrize(
    ("language", "words", "encoding"),
    [
        ("en", VOCABULARY["en"].split(), "cp1252"),
        ("ru", VOCABULARY["ru"].upper().split(), "cp1251"),
        (None, ["otter"] * 50_000 + ["café"], "cp1252"),
    ],
    ids=["few accents", "capitals", "a late accent"],
)
def test_a_hard_code_page_is_not_misread_in_silence(load, language, words, encoding):
    data = "\n".join(words).encode(encoding)
    read = load(data, language=language)
    assert read.entries == tuple(words)
    told = load(data, language=language, encoding=encoding)
    assert (told.entries, told.reading.doubts) == (tuple(words), [])


def test_kana_alone_need_the_code_page_of_their_language(load):
    data = "ねこ\nいぬ\nさくら\nテレビ\nともだち".encode("cp932")
    assert detect_encoding(data, ["cp932", "euc_jis_2004"])[0] == "cp932"
    with pytest.raises(UnclearWordList, match="cp932, which reads 'ねこ'"):
        load(data)


def test_utf8_with_a_line_in_a_code_page_is_not_misread_in_silence(load):
    with pytest.raises(WordListError, match="not valid utf-8 in line 3"):
        load("Bär\nTür\n".encode() + "Fuß\nHaus\n".encode("cp1252"), language="de")


def test_a_stated_encoding_and_a_bundled_list_do_without_chardet(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "chardet", None)
    assert load("Bär".encode("cp850"), encoding="cp850").entries == ("Bär",)
    assert "otter" in Lexicon.load("american-common")


def test_the_encoding_can_be_given(load):
    assert load("ねこ\nいぬ".encode("shift_jis"), encoding="shift_jis").entries == ("ねこ", "いぬ")
    with pytest.raises(BadInput, match="no text encoding 'zip'"):
        load(b"cat", encoding="zip")


def test_accents_that_were_encoded_twice_are_mended(load):
    words = load("Bär\nFuß".encode().decode("cp1252").encode())
    assert words.entries == ("Bär", "Fuß") and "twice" in words.reading.doubts[0]


PIECES = [
    *'ab é,;\t|"\n\n\r/#[]{}:1.- \0\x1b\ufeff',
    "sep=",
    "Word",
    "Clue",
    "#separator:",
    "12",
    "///",
    "---",
]
noise = st.binary() | st.lists(st.sampled_from(PIECES)).map(lambda parts: "".join(parts).encode())
marks = st.sampled_from([b"", b"", b"", b"\xff\xfe", b"\x1f\x8b", b"PK\x03\x04", b"2\n"])
overrides = st.fixed_dictionaries(
    {},
    optional={
        "format": st.sampled_from(FORMATS),
        "column": st.sampled_from(["1", "2", "word", ""]),
        "header": st.booleans(),
        "language": st.just("tr"),
    },
)


@pytest.mark.slow
@settings(max_examples=1500)
@given(marks, noise, overrides)
def test_arbitrary_bytes_give_a_list_or_a_clean_error(load, mark, data, options):
    try:
        words = load(mark + data, **options)
    except WordListError as error:
        assert "\n" not in str(error)
    else:
        for word in words:
            assert not {unicodedata.category(c) for c in word + (words.clue(word) or "")} & {
                "Cc",
                "Cs",
            }


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: b"", "is empty"),
        (lambda: b"\xef\xbb\xbf \r\n", "is empty"),
        (lambda: Random(1).randbytes(5000), "binary"),
        (lambda: b"\x7fELF\x02\x01\x01" + bytes(200) + b"main\n", "binary"),
        (lambda: b"%PDF-1.7\n", "a PDF"),
        (lambda: b"\xd0\xcf\x11\xe0", "save it as xlsx"),
        (lambda: "Bär\nÖl\n".encode() + "Fuß".encode("cp1252"), "utf-8 in line 3"),
        (lambda: gzip.compress(b"otter\n" * 99)[:-9], "cut-off gzip"),
        (lambda: gzip.compress(bytes(1 << 20)) * 201, "200 MB when unpacked"),
        (lambda: b"a\n" * (MAX_ENTRIES + 200), "over 5,000,000 entries"),
    ],
)
def test_refusals(load, make, message):
    with pytest.raises(WordListError, match=message):
        load(make())


def test_an_oversized_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(MAX_BYTES + 1)
    with pytest.raises(WordListError, match="limit of 200 MB"):
        Lexicon.load(tmp_path / "huge")
