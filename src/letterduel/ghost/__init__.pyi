from .coaching.cribs import Crib as Crib, crib as crib
from .coaching.pictures import draw_graph as draw_graph
from .coaching.reviews import Remark as Remark, Verdict as Verdict, review as review
from .players.levels import computer as computer
from .players.perfect import PerfectPlayer as PerfectPlayer, Player as Player
from .rules.actions import (
    Act as Act,
    Action as Action,
    Ending as Ending,
    HouseRules as HouseRules,
    Phase as Phase,
    View as View,
)
from .rules.compounds import Compounds as Compounds
from .rules.match import Match as Match, Round as Round, Step as Step
from .rules.referee import Game as Game
from .rules.ruleset import Rules as Rules
from .rules.variants import Variant as Variant
from .solvers.interface import Solver as Solver
from .solvers.preparing import prepare as prepare, solve as solve
from .solvers.results import (
    Line as Line,
    MoveValue as MoveValue,
    Outcome as Outcome,
    Safety as Safety,
    Solution as Solution,
)
