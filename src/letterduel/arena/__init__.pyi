from .bots.entering import enter as enter, enter_all as enter_all
from .bots.entrants import (
    Ended as Ended,
    Entrant as Entrant,
    GhostEnded as GhostEnded,
    Role as Role,
)
from .contests.ghost.encounter import GhostResult as GhostResult
from .contests.ghost.judging import GhostAccuracy as GhostAccuracy
from .contests.hangman.encounter import GameResult as GameResult
from .contests.hangman.judging import Accuracy as Accuracy
from .environments.ghost_text import GhostTextEnv as GhostTextEnv
from .environments.hangman_text import HangmanTextEnv as HangmanTextEnv
from .environments.replies import Slip as Slip
from .environments.text import TextEnv as TextEnv, TextStep as TextStep
from .marking.marker import RuleMark as RuleMark, mark as mark
from .players import as_executioner as as_executioner, as_guesser as as_guesser
from .settings import GhostSettings as GhostSettings, Limits as Limits, Settings as Settings
from .tournament.checking import Checkup as Checkup, check as check, repeat as repeat
from .tournament.judging import judge as judge
from .tournament.results import Results as Results
from .tournament.running import run as run
from .tournament.standings import Gap as Gap, Score as Score, Standings as Standings
