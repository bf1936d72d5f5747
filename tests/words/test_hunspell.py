"""Hunspell's dictionaries."""

from random import Random

import pytest

from letterduel import Lexicon, hangman
from letterduel.words.lexicon import arguments_of


@pytest.mark.parametrize(
    ("settings", "flags"),
    [
        ("FORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", ["S", "Sd", "hS", "o"]),
        (
            "FLAG long\nFORBIDDENWORD dd\nNEEDAFFIX ab\nONLYINCOMPOUND oo",
            ["xaby", "SSdd", "ab", "oo"],
        ),
        ("FLAG num\nFORBIDDENWORD 1\nPSEUDOROOT 2\nONLYINCOMPOUND 3", ["12,31", "9,1", "2", "3,4"]),
        ("AF 4\nAF S\nAF Sd\nAF h\nAF o\nFORBIDDENWORD d\nNEEDAFFIX h\nONLYINCOMPOUND o", "1234"),
    ],
)
def test_hunspell_leaves_out_what_its_affix_file_rules_out(tmp_path, settings, flags):
    plain, forbidden, needs_affix, in_compound = flags
    stems = [f"żółw/{plain}", f"zly/{forbidden}", "zly", f"kot/{needs_affix}", f"pie/{in_compound}"]
    stems += ["\ta comment", f"dom/{needs_affix}", "dom st:dom"]
    (tmp_path / "pl.dic").write_text("\n".join(["9", *stems]), encoding="iso8859-2")
    (tmp_path / "pl.aff").write_text(f"SET ISO8859-2\n{settings}\n")
    assert Lexicon.load(tmp_path / "pl.dic").entries == ("żółw", "dom")


def test_hunspell_converts_its_output_and_never_draws_what_it_would_not_suggest(tmp_path):
    (tmp_path / "nl.dic").write_text("2\nĳs\nrot/!", encoding="utf-8")
    (tmp_path / "nl.aff").write_text(
        "SET UTF-8\nNOSUGGEST !\nOCONV 1\nOCONV ĳ ij", encoding="utf-8"
    )
    words = Lexicon(**arguments_of(Lexicon.load(tmp_path / "nl.dic")))
    assert (words.entries, hangman.Fair(words, Random()).pool(None)) == (("ijs", "rot"), ("ijs",))
