"""Hangman and Ghost as tasks for Inspect. It needs `pip install inspect-ai`.

python examples/inspect_task.py                    # against a mock: no network, and no key
inspect eval examples/inspect_task.py --model ...  # against a real model
"""

import re

from inspect_ai import Task, eval, task
from inspect_ai.dataset import Sample
from inspect_ai.model import ChatMessageUser, ModelOutput, ModelUsage, get_model
from inspect_ai.scorer import Score, mean, scorer, stderr
from inspect_ai.solver import solver

from letterduel import Lexicon, arena, ghost


@solver
def play(new_env):
    async def solve(state, generate):
        env, steps = new_env(), []
        step, state.messages = env.reset(seed=state.metadata["seed"]), []
        while step.prompt:
            asked = ChatMessageUser(content=step.prompt)
            state.output = output = await get_model().generate([asked])
            state.messages += [asked, output.message]
            steps.append(step := env.step(output.completion, output.stop_reason))
        score = {
            "won": step.end == "won",
            "forfeited": step.end == "forfeited",
            "cost": sum(each.cost for each in steps),
            "proven": all(each.proven for each in steps),
            **{slip.value: sum(each.slip is slip for each in steps) for slip in arena.Slip},
        }
        state.store.set("score", score)
        return state

    return solve


@scorer(metrics={"*": [mean(), stderr()]})
def result():
    async def score(state, target):
        return Score(value=state.store.get("score"))

    return score


def games_of(new_env, games):
    samples = [Sample(f"Game {seed}", metadata={"seed": seed}) for seed in range(games)]
    return Task(samples, solver=play(new_env), scorer=result())


@task
def play_hangman(games=50, words="american-everyday"):
    lexicon = Lexicon.load(words)
    return games_of(lambda: arena.HangmanTextEnv(lexicon), games)


@task
def play_ghost(games=50, words="american", variant="ghost"):
    prepared = ghost.prepare(Lexicon.load(words), variant=variant)
    return games_of(lambda: arena.GhostTextEnv(prepared), games)


def mock_reply(messages, *_):
    """The commonest letter that is on offer; after an illegal one, the next."""
    prompt = messages[-1].text
    offered = re.search("may try: (.*)", prompt)
    letters = [c for c in "esiarntolcdugpmhbyfkvwxqjz" if not offered or c in offered[1]]
    reply = ModelOutput.from_content("mock", letters[prompt.count("did not count")])
    reply.usage = ModelUsage()  # or Inspect would fetch a tokeniser to count with
    return reply


if __name__ == "__main__":
    eval([play_hangman(), play_ghost()], get_model("mockllm/model", custom_outputs=mock_reply))
