"""Known values from the kernels as they are compiled for browsers."""

import json

import pytest
from support.hosting import IN_A_WORKER
from support.known_values import ghost_value, hangman_values, review_values
from support.running import ROOT, cases

pytestmark = [pytest.mark.site, pytest.mark.slow]


def test_known_values_in_the_browser(visit):
    sample = [
        *cases("ghost-small")[::3],
        *cases("ghost-regex")[::3],
        *cases("hangman-exact-small")[::3],
    ]
    # These fill the tables, and are held to the native build.
    for variant in ("ghost", "superghost", "superduperghost", "xghost", "spook"):
        case = {"words": "american-standard", "variant": variant, "fragment": ""}
        case["min_length"] = 5  # which is not in the opening book
        sample.append(case | ghost_value(case))
    case = {
        "words": "american-common",
        "length": 6,
        "lives": 4,
        "best_wins": 0,
        "worst_case_misses": 0,
    }
    sample.append(case | hangman_values(case))
    case = {"words": "american-common", "length": 8, "guesses": "qzjxe"}
    sample.append(case | review_values(case))
    code = (ROOT / "tests" / "support" / "known_values.py").read_text()
    found = visit("/", bypass_csp=True).evaluate(IN_A_WORKER, [code, json.dumps(sample)])
    assert json.loads(found) == sample
