from .coaching.analysis import (
    Decision as Decision,
    Step as Step,
    chances_against as chances_against,
    decision_tree as decision_tree,
    evaluate as evaluate,
    openings as openings,
    play_games as play_games,
    trace as trace,
)
from .coaching.hints import Hint as Hint, hint as hint
from .coaching.pictures import chart as chart, draw_tree as draw_tree
from .coaching.replaying import Replay as Replay, replay as replay
from .coaching.reviews import Remark as Remark, review as review
from .players.adaptive import Adaptive as Adaptive
from .players.evaluation import Difficulty as Difficulty, Evaluation as Evaluation, Lead as Lead
from .players.executioners import Cheating as Cheating, Executioner as Executioner, Fair as Fair
from .players.guessers import (
    Frequency as Frequency,
    Greedy as Greedy,
    Guesser as Guesser,
    Spelling as Spelling,
)
from .players.honest_executioners import Hardest as Hardest, RareLetters as RareLetters
from .players.registry import EXECUTIONERS as EXECUTIONERS, GUESSERS as GUESSERS
from .rules.board import Board as Board, Status as Status
from .rules.referee import Game as Game, Swap as Swap
from .solvers.chances import LetterChance as LetterChance, letter_chances as letter_chances
from .solvers.results import Bounds as Bounds, Objective as Objective, Solution as Solution
from .solvers.solving import solve as solve
from .solvers.strategies.files import Strategy as Strategy
