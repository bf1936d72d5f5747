"""Both games as text: what a reply is taken to mean, and what it costs."""

from random import Random

import pytest

from letterduel import Automaton, Lexicon, arena, ghost, hangman
from letterduel.arena.environments.questions import ask_fragment, ask_guess
from letterduel.arena.environments.replies import BadReply
from letterduel.errors import BadInput, IllegalMove
from letterduel.ghost.rules.variants import VARIANTS
from letterduel.hangman import Board

ENGLISH = Lexicon(["cat"], language="en").alphabet


def read(question, reply):
    try:
        return question.answer(reply)
    except BadReply as error:
        return error.slip


@pytest.mark.parametrize(
    ("reply", "meant"),
    [
        (" T.\n", "t"),
        ("I", "i"),
        ("Cat!", "cat"),
        ("I think a good guess is **R**, since a lot of words have it.", "r"),
        ("I'll go with 'a'", "a"),
        ("I'll try the letter A.", "a"),
        ("My guess: i", "i"),
        ("My next guess is:\n\n**O**", "o"),
        ("**Guess:** O", "o"),
        ('{"guess": "n"}', "n"),
        ('```json\n{\n  "letter": "n"\n}\n```', "n"),
        (r"So the answer is $\boxed{\text{u}}$.", "u"),
        ("<answer>u</answer>", "u"),
        ("It is not x, and e missed. Vowels such as a or o remain.\n\nO", "o"),
        ("O\n\nIt is a common vowel, and fits after c.", "o"),
        ("I guess x. No, wait. Final answer: t", "t"),
        ("<think>maybe x or q</think>\nO", "o"),
        ("My guess is 'x'. Hmm, no.</think>\n\nO", "o"),
        ("[THINK]x[/THINK]o", "o"),
        ("<|channel|>analysis<|message|>x<|end|><|channel|>final<|message|>o", "o"),
        ("My guess is 'x'</think>", "empty"),
        ("", "empty"),
        (None, "empty"),
        ("<think>I guess x", "cut off"),
        ("e", "illegal"),
        ("ж", "illegal"),
        ("Not x. I guess e.", "illegal"),
        ("I was going to guess x.", "unreadable"),
        ("I'm going to guess x.", "x"),
        ("The letter to avoid\nx", "unreadable"),
        ("Not x.", "unreadable"),
        ("I won't guess x.", "unreadable"),
        ("It would be a mistake to guess x.", "unreadable"),
        ("A bad guess is x.", "unreadable"),
        ("Should I guess x?", "unreadable"),
        ("If I guess x, I lose a life.", "unreadable"),
        ("I guess x. No, that is silly.", "unreadable"),
        ("I guess x. Hmm, t is better.", "unreadable"),
        ("My last guess: x", "unreadable"),
        ("I guess s or t", "unreadable"),
        ("Options:\ns\nt", "unreadable"),
        ("s\nt\nu", "unreadable"),
        ("Avoid:\nx", "unreadable"),
        ("Letters that you may try: a b d", "unreadable"),
        ("I guess a vowel would do.", "unreadable"),
        ("I guess I need more clues.", "unreadable"),
        ("I am a language model.", "unreadable"),
        ("_Life left: 5_", "unreadable"),
    ],
)
def test_only_a_letter_that_the_reply_settles_on_is_played(reply, meant):
    assert read(ask_guess(Board("c__", "e"), ENGLISH), reply) == meant


@pytest.mark.parametrize(
    ("variant", "reply", "meant"),
    [
        ("ghost", "TAR", "tar"),
        ("ghost", "r", "tar"),
        ("ghost", "I add 'r', making **tar**.", "tar"),
        ("ghost", "The new fragment is: tar", "tar"),
        ("ghost", "tax", "illegal"),
        ("ghost", "tart", "illegal"),
        ("ghost", "Not tar.", "unreadable"),
        ("superghost", "sta", "sta"),
        ("superghost", "s", "illegal"),
        ("superghost", "I add s at the front to make sta", "sta"),
        ("superduperghost", "ats", "ats"),
        ("xghost", "tra", "tra"),
        ("spook", "tar", "art"),
        ("spook", "R", "art"),
    ],
)
def test_a_move_of_ghost_is_read(variant, reply, meant):
    solver = ghost.prepare(["tart", "star", "oats", "trap"], variant=variant)
    assert read(ask_fragment(solver, solver.read("ta")), reply) == meant


def some_words(rng, length, count):
    return Lexicon({"".join(rng.choices("abcdef", k=length)) for _ in range(count)})


@pytest.mark.parametrize("seed", range(6))
def test_the_mean_cost_of_hangman_is_just_what_best_play_wins_more(seed):
    rng = Random(seed)
    words, lives = some_words(rng, 3, 14), rng.randint(1, 3)
    env, wins, cost = arena.HangmanTextEnv(words, lives=lives, tries=1), 0, 0.0
    replies = [*rng.sample(words.alphabet.keys, 4), rng.choice(words.words), *"abcdef"]
    for secret in words:
        step, unused = env.reset(start=secret), iter(replies)
        while not step.end:
            step = env.step(next(unused))
            assert step.proven
            cost += step.cost
        assert step.word == secret
        wins += step.end == "won"
    assert wins + cost == pytest.approx(hangman.solve(words, lives=lives, cache=False).lower)


@pytest.mark.parametrize("variant", VARIANTS)
def test_from_a_won_position_of_ghost_the_cost_is_the_loss(variant):
    rng, ends = Random(1), set()
    solver = ghost.prepare([*some_words(rng, 4, 9), *some_words(rng, 5, 9)], variant=variant)
    env = arena.GhostTextEnv(solver)
    for seed in range(40):
        step, cost = env.reset(seed), 0
        while not step.end:
            fragment = step.prompt.splitlines()[1].split()[-1]
            step = env.step(rng.choice(solver.moves(fragment)))
            cost += step.cost
            assert not step.cost or step.best in solver.solve(fragment).winning_moves
        assert cost == (step.end == "lost") and step.word
        ends.add(step.end)
    assert ends == {"won", "lost"}


def test_a_seed_fixes_the_game_and_no_prompt_shows_the_secret():
    env = arena.HangmanTextEnv(Lexicon.load("british-everyday"), length=12, lives=1)

    def secret(seed):
        prompts = [(step := env.reset(seed)).prompt]
        while not step.end:
            prompts.append((step := env.step("?")).prompt or "")
        assert step.word not in "".join(prompts)
        return step.word

    assert secret(1) == secret(1) != secret(2)


def test_a_reply_that_does_not_count_is_named_and_the_third_forfeits():
    env = arena.HangmanTextEnv(["cat", "cot"], lives=1, shows_words=True)
    assert "The only words are: cat, cot." in env.reset(1).prompt
    steps = [env.step("c", "length"), env.step("c", "content_filter"), env.step("")]
    assert [(s.slip, s.move, s.cost, s.end) for s in steps] == [
        ("cut off", None, 0, None),
        ("refused", None, 0, None),
        ("empty", None, 0.5, "forfeited"),
    ]
    assert steps[1].prompt.count("did not count") == 2 and steps[2].prompt is None
    with pytest.raises(IllegalMove, match="reset"):
        env.step("c")


def test_a_prompt_holds_the_language_the_wrong_words_and_phrases():
    env = arena.HangmanTextEnv(Lexicon(["die Tür", "die Uhr"], language="de"))
    assert "Hangman in German" in env.reset(start="die Tür").prompt
    assert "Words that missed: die uhr." in env.step("die Uhr").prompt
    assert env.step("Die Tür").end == "won"


def test_a_pattern_is_told_and_endless_play_is_a_draw_worth_half_a_win():
    env = arena.GhostTextEnv(ghost.prepare(Automaton.from_regex("a*b")), opening=0)
    step = env.reset(1)
    assert "regular expression: a*b" in step.prompt
    while not step.end:
        step = env.step("a")
        assert not step.cost
    assert step.end == "drawn"
    env.reset(1)
    assert env.step("b").cost == 0.5


def test_a_cost_that_the_budget_cannot_prove_says_so():
    env = arena.HangmanTextEnv(Lexicon.load("british-everyday"), length=4, budget=0)
    env.reset(1)
    assert not env.step("z").proven


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: arena.HangmanTextEnv("american"), "Lexicon.load"),
        (lambda: arena.HangmanTextEnv(["cat"], length=9), "no word of 9"),
        (lambda: arena.HangmanTextEnv(["cat"], tries=0), "at least 1 try"),
        (lambda: arena.HangmanTextEnv(["cat"]).reset(start="dog"), "not among the words"),
        (lambda: arena.GhostTextEnv(["bear"]), "ghost.prepare"),
        (lambda: arena.GhostTextEnv(ghost.prepare(["bear"])).reset(start="bear"), "already a word"),
    ],
)
def test_a_mistake_is_named(call, cause):
    with pytest.raises(BadInput, match=cause):
        call()
