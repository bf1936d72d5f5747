"""Every limit of the web app. Rates are for one address, which may be a whole school."""

from typing import NamedTuple

from letterduel.base.budget import MEGABYTE
from letterduel.messages.translation import N_


class Rate(NamedTuple):
    a_second: float
    at_once: int
    refusal: str


class WorkerKind(NamedTuple):
    """A kind of worker process. A job is stopped by force at its deadline."""

    workers: int
    niceness: int
    deadline: float
    memory: int
    """For a search; it counts the whole worker."""
    kept_memory: int
    """A worker that holds more after a job is replaced."""
    seconds_of_priority: float | None = None
    """On Linux, a search that lasts longer goes on only with processor time that nobody wants."""


REQUESTS = Rate(1_000, 6_000, N_("too many requests from your address; wait a moment"))
NEW_GAMES = Rate(100, 2_500, N_("too many new games from your address; wait a moment"))
STUDIES = Rate(20, 400, N_("too many questions from your address; wait a moment"))
UPLOADS = Rate(2, 200, N_("too many uploads from your address; wait a moment"))

QUICK = WorkerKind(2, 0, 30, 600 * MEGABYTE, 450 * MEGABYTE)
PREPARING = WorkerKind(2, 3, 30, 600 * MEGABYTE, 300 * MEGABYTE)
THINKING = WorkerKind(2, 5, 30, 600 * MEGABYTE, 450 * MEGABYTE)
STUDYING = WorkerKind(2, 10, 45, 450 * MEGABYTE, 300 * MEGABYTE, seconds_of_priority=1.5)
CUSTOM = WorkerKind(2, 7, 30, 600 * MEGABYTE, 450 * MEGABYTE)
"""For games on a user's pattern, grammar or long list, any step of which may take long."""
SHORT_LIST_BYTES = 50_000
"""As it is stored, which is some 15,000 words."""
SITE_MEMORY = 240 * MEGABYTE
"""For a search on the static site; it counts all of Python."""
WAITING_JOBS = 1_000
SECONDS_TO_WAIT = 90
SECONDS_FOR_A_MOVE = 3
SECONDS_FOR_A_GLANCE = 0.15
SECONDS_FOR_A_REVIEW = 3
SECONDS_FOR_A_STUDY = 20

BODY_BYTES = 128 << 10
UPLOAD_BYTES = 10 * MEGABYTE
UNPACKED_BYTES = 30 * MEGABYTE
BYTES_IN_FLIGHT = 100 * MEGABYTE
LIST_ENTRIES = 500_000
TABLE_ROWS = 20_000
LESSON_WORDS = 200
PUPILS = 500
PATTERN_CHARACTERS = 10_000
QR_CHARACTERS = 800

SEATS = 16
MOVES = 2_000
SECONDS_TO_KEEP_A_SEAT = 120
SECONDS_TO_KEEP_A_SLOW_SEAT = 14 * 24 * 60 * 60
SECONDS_TO_READ_A_RESULT = 30
CHANGES_OF_A_SEAT = 50
SOCKETS_IN_A_ROOM = 100
SOCKETS_OF_AN_ADDRESS = 2_500
SOCKETS = 5_000

STORED_BYTES = 1024 * MEGABYTE
DAYS_FOR_A_GAME = 90
DAYS_FOR_A_PUPIL = 180
DAYS_FOR_A_LIST = 400
