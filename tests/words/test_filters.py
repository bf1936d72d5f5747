"""Entries that are left out on request, or merged."""

import pytest

from letterduel.errors import BadInput


def test_names_and_excluded_words_are_dropped(load, word_file):
    text = "Paris;7\nparis;2\nNASA;8\nCafé;4\nthé;1\neau;9"
    words = load(text, language="fr", keep_names=False, exclude=word_file("THE"))
    assert (words.entries, words.frequency("eau")) == (("paris", "eau"), 9)
    assert load("OTTER\nVOLE\nRome", keep_names=False).entries == ("OTTER", "VOLE")
    assert load("the\nzyzzyva", exclude=["american-everyday"]).entries == ("zyzzyva",)


def test_a_filter_that_leaves_nothing_is_named(load):
    with pytest.raises(BadInput, match="--no-names leaves no words"):
        load("Haus\nBaum", keep_names=False)


def test_homonyms_keep_all_their_clues_and_merges_are_named(load):
    text = "Wort;Tipp\nder See;lake\ndie See;sea\nessen;to eat\ndas Essen;food"
    words = load(text, language="de", bare=True)
    assert [*map(words.clue, words)] == ["to eat; food", "lake; sea"]
    assert "essen = Essen" in words.reading.doubts[0]
    lesson = "palabra,pista\nel,the\nél,he"
    assert "--strict-accents" in load(lesson, language="es").reading.doubts[0]
    strict = load(lesson, language="es", strict_accents=True)
    assert ([*map(strict.clue, strict)], strict.reading.doubts) == (["the", "he"], [])
