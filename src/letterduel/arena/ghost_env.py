"""A PettingZoo environment for one round of Ghost, in any variant."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from letterduel import ghost
from letterduel.words import Lexicon
from letterduel.words.entries import MAX_WORD_LETTERS

__all__ = ["GhostEnv"]


class GhostEnv(AECEnv):  # type: ignore[misc]
    """Action `place * len(letters) + n` adds `letters[n]`.

    Place 0 is the end. Place 1 is the front in Superghost, and 2 and 3 are the same two for the
    reversed fragment in Superduperghost; in Xghost, a place is the number of letters after it.
    The observation has 1 plus each letter's number, and then zeros. The loser gets -1, and the
    others share 1. A masked action loses. An endless game is cut short at `longest` letters.
    """

    metadata = {"name": "ghost_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(
        self, solver: ghost.Solver | None = None, players: int = 2, render_mode: str | None = None
    ) -> None:
        super().__init__()
        self.solver = solver or ghost.prepare(Lexicon.load())
        self.letters, self.render_mode = self.solver.letters, render_mode
        words = self.solver.words
        self.longest = (
            max(words.sizes) if isinstance(words, Lexicon) and words.sizes else MAX_WORD_LETTERS
        )
        self._game = ghost.Game(self.solver, players=players)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        places = len([*self.solver.rules.moves.placements("?" * (self.longest - 1), "!")])
        self._actions = places * len(self.letters)
        self.action_spaces = {
            agent: spaces.Discrete(self._actions) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, len(self.letters), (self.longest,), np.int32),
                action_mask=spaces.Box(0, 1, (self._actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._game = ghost.Game(self.solver, players=len(self.possible_agents))
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        fragment, mask = np.zeros(self.longest, np.int32), np.zeros(self._actions, np.int8)
        fragment[: len(self._game.fragment)] = [
            self.letters.index(c) + 1 for c in self._game.fragment
        ]
        if agent == self.agent_selection and not self._has_ended(agent):
            mask[[*self._legal_actions()]] = 1
        return {"observation": fragment, "action_mask": mask}

    def step(self, action: Any) -> None:
        agent, game = self.agent_selection, self._game
        if self._has_ended(agent):
            self._was_dead_step(action)
            return
        if move := self._legal_actions().get(int(action)):
            game.play(move)
        if move is None or game.is_over:
            share = 1 / (len(self.agents) - 1)
            self.rewards = {other: -1.0 if other == agent else share for other in self.agents}
            self.terminations = dict.fromkeys(self.agents, True)
        elif len(game.fragment) == self.longest:
            self.truncations = dict.fromkeys(self.agents, True)
        self._cumulative_rewards[agent] = 0.0
        self.agent_selection = self.possible_agents[game.turn]
        self._accumulate_rewards()

    def render(self) -> str | None:
        return self._game.fragment if self.render_mode == "ansi" else None

    def close(self) -> None:
        pass

    def _has_ended(self, agent: str) -> bool:
        return self.terminations.get(agent, True) or self.truncations[agent]

    def _legal_actions(self) -> dict[int, str]:
        variant, legal = self.solver.rules.moves, set(self._game.legal_moves)
        return {
            place * len(self.letters) + number: move
            for number, letter in enumerate(self.letters)
            for place, move in enumerate(
                map(variant.normal, variant.placements(self._game.fragment, letter))
            )
            if move in legal
        }
