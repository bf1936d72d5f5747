"""Build the bundled lists, with their secrets, kinds of word and definitions.

Needs wordfreq, npm, dpkg-deb and lt-proc (Debian's lttoolbox). Sources are fetched into
build/dictionaries/. Stored games name a list's edition, so released words need a new one to change.
"""

import argparse
import shutil
from pathlib import Path

from letterduel.words import bundled

from .english import build as english
from .entries import Entries
from .files import write
from .language import Builder
from .nouns import save_nouns
from .ranking import FAMILIAR
from .sources import package
from .table import rows
from .unfit import coarse_tables


def save(entries: Entries, folder: Path) -> None:
    size = sum(path.stat().st_size for path in entries.save(folder))
    for name, tiers in entries.tiers.items():
        familiar = sum(tier <= FAMILIAR for tier in tiers.values())
        counts = f"{len(tiers):,} accepted, {familiar:,} familiar"
        print(f"{name}: {counts}, {len(entries.secrets[name]):,} secrets")
    print(f"{entries.code}: {size / 1e6:.2f} MB", flush=True)


def main() -> None:
    table = rows()
    parser = argparse.ArgumentParser(prog="python -m scripts.dictionaries", description=__doc__)
    parser.add_argument("codes", nargs="*", metavar="CODE", help="a language (default: all)")
    parser.add_argument("--output", type=Path, default=bundled.FOLDER)
    options = parser.parse_args()
    codes, folder = options.codes or ["en", *table], options.output
    if unknown := {*codes} - {"en", *table}:
        parser.error(f"languages.toml has no row for {', '.join(sorted(unknown))}")
    folder.mkdir(parents=True, exist_ok=True)
    if "en" in codes:
        save(english.entries(), folder)
        shutil.copyfile(
            package("scowl") / "usr/share/doc/scowl/copyright", folder / "SCOWL-LICENSE.txt"
        )
    for code in (code for code in codes if code != "en"):
        builder = Builder(table[code])
        save(entries := builder.entries(), folder)
        if code == "de":
            save_nouns(builder, entries.secrets[builder.row.name], folder)
    for code, lines in coarse_tables().items():
        if code not in table:
            write(folder / f"{code}-coarse.txt.gz", sorted(lines))


if __name__ == "__main__":
    main()
