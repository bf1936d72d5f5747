from .bots.entering import enter as enter, enter_all as enter_all
from .bots.entrants import Ended as Ended, Entrant as Entrant, Role as Role
from .environments.ghost_text import GhostTextEnv as GhostTextEnv
from .environments.hangman_text import HangmanTextEnv as HangmanTextEnv
from .environments.replies import Slip as Slip
from .environments.text import TextEnv as TextEnv, TextStep as TextStep
from .players import as_executioner as as_executioner, as_guesser as as_guesser
from .settings import GameResult as GameResult, Limits as Limits, Settings as Settings
from .tournament.checking import Checkup as Checkup, check as check, repeat as repeat
from .tournament.judging import Accuracy as Accuracy, judge as judge
from .tournament.results import Results as Results
from .tournament.running import run as run
from .tournament.standings import Gap as Gap, Score as Score, Standings as Standings
