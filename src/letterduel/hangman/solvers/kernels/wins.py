"""Kernel: the least weight that a guesser must lose.

Follow a strategy while it misses: it tries at most `lives` letters, and wins only words that have
one of them. So most pruning bounds `won[level, letter]`, the weight that can be won among the words
that have the letter, with `level` lives. Fewer words never allow more, so a position hands its
bounds to the one after a miss, as `hints`.
"""

from __future__ import annotations

import cython

if not cython.compiled:
    from letterduel.base.bits import letter_of, weight_of
    from letterduel.hangman.solvers.kernels.search import NONE, Search

# Where more than this share of a set is lost, it pays to survey `won` and to search hits first.
HARD_PERCENT = 30
# Where less is, solving it with a life fewer pays only to rule out its rarest letters.
EASY_PERCENT = 5
SMALLEST_SURVEYED = 20


class Wins(Search):
    def expand(self, part: int, lives: int, limit: int, known: int, hints: int, least: int) -> int:
        if lives == 1 and not self.roster.is_weighted and self.sets.is_framed(part):
            self.count_position(part)
            value = self.sets.frame.loss_on_last_life(
                self.sets.mask[part], limit, known, self.width
            )
            self.move = self.sets.frame.move
            return value
        ranked, count, total = self.top, self.rank(part, known), self.sets.weight[part]
        known, move = self.known, self.free_letter
        if move != NONE:
            value = self.cost_of_hits(self.sets.divide(part, move), lives, limit, known)
            self.move = move
            return value

        leaders = 0
        for turn in range(min(lives - 1, count)):
            leaders += weight_of(self.scratch[ranked + turn])
        if lives <= count:
            least = max(least, total - leaders - weight_of(self.scratch[ranked + lives - 1]))
        if least >= limit:
            return least
        self.keep_ranking(count)
        won = NONE
        if hints != NONE:
            won = self.inherit(ranked, count, lives, hints)
            least = max(least, total - self.most_won(ranked, count, lives, won))
            if least >= limit:
                return least
        if (
            lives >= 4
            and not self.width
            and self.sets.size[part] >= SMALLEST_SURVEYED
            and min(limit, total) * 100 > total * HARD_PERCENT
        ):
            won = self.inherit(ranked, count, lives, NONE) if won == NONE else won
            self.survey(part, ranked, count, lives, known, won)

        # What is lost with a life fewer: the miss can win no more than that position does.
        fewer_lives, has_asked = total if lives == 1 else 0, lives == 1 or self.width > 0
        if won != NONE and lives > 1:
            fewer_lives = max(0, total - self.most_won(ranked, count, lives - 1, won))

        best, chosen, turn, is_shared = total + 1, 0, 0, self.is_shared(part, lives)
        end = width = min(count, self.width) if self.width else count
        while turn < end:
            entry = self.scratch[ranked + (turn if turn < width else turn - width + count)]
            letter, weight = letter_of(entry), weight_of(entry)
            turn += 1
            # A letter that was put off keeps its right to a tie, so threads find one strategy.
            wins_ties = move != NONE and entry > chosen
            if move != NONE and best <= least and not wins_ties:
                turn = max(turn, width)
                continue
            goal = min(limit, best + wins_ties)
            if lives <= turn <= width and total - leaders - weight >= goal:
                best, turn = min(best, total - leaders - weight), width
                continue
            hit_wins = (
                weight if won == NONE else self.scratch[won + lives * self.roster.letters + letter]
            )
            if not has_asked and turn > 1:
                fewer_lives = max(fewer_lives, self.known_cost(part, lives - 1))
                is_easy = lives > 2 and goal * 100 < total * EASY_PERCENT
                is_rare = weight < (goal if is_easy else 3 * goal)
                if is_rare and weight + goal <= total and fewer_lives - hit_wins < goal:
                    has_asked = True
                    value = self.cost(part, lives - 1, goal + weight, known, won)
                    fewer_lives = max(fewer_lives, value)
            if fewer_lives - hit_wins >= goal:
                best = min(best, fewer_lives - hit_wins)
                continue
            if is_shared:
                if 1 < turn <= width and self.put_off(part, lives, letter):
                    self.scratch[ranked + count + end - width] = entry
                    end += 1
                    continue
                self.mark(part, lives, letter, True)
            value = self.loss_after(
                part,
                letter,
                lives,
                goal,
                known,
                won,
                weight - hit_wins,
                max(0, fewer_lives - weight),
                turn == 1,
            )
            if is_shared:
                self.mark(part, lives, letter, False)
            least = max(least, self.proven)
            if least >= limit:
                return least
            if value < best + wins_ties:
                best, move, chosen = value, letter, entry
        self.move = move
        return best if best < limit else max(best, least)

    def loss_after(
        self,
        part: int,
        letter: int,
        lives: int,
        limit: int,
        known: int,
        won: int,
        hit_loss: int,
        miss_loss: int,
        is_first: bool,
    ) -> int:
        """The cost of one letter, given lower bounds for its two sides.

        Leaves in `proven` a lower bound for the whole position: a free look at a letter cannot
        hurt, so a set costs at least what its families do with no life lost.
        """
        missed, proven = self.sets.divide(part, letter), 0
        weight = self.sets.weight[missed + 1]
        self.work += self.sets.size[part]
        hits_first = is_first or lives == 1 or limit * 100 > self.sets.weight[part] * HARD_PERCENT
        if lives > 1:
            self.memo.expect(self.key(missed, lives - 1))
        if not hits_first:
            miss_loss = max(miss_loss, self.cost(missed, lives - 1, limit - hit_loss, known, won))
        if hit_loss + miss_loss < limit:
            first = self.sets.push_families(missed, lives)
            loss = self.bound_families(first, lives)
            miss_loss = max(miss_loss, self.known_cost(missed, lives - 1))
            if hit_loss + miss_loss < limit:
                goal = limit if is_first and lives > 1 else limit - miss_loss
                shown = known | self.roster.letter_bits[letter]
                loss = self.sum_families(first, loss, lives, goal, shown)
            hit_loss, self.sets.count = max(hit_loss, loss), first
            if won != NONE:
                self.scratch[won + lives * self.roster.letters + letter] = weight - hit_loss
        if not self.width:
            proven = hit_loss + (self.known_cost(missed, lives) if is_first and lives > 1 else 0)
        if hits_first and hit_loss + miss_loss < limit:
            miss_loss = max(miss_loss, self.cost(missed, lives - 1, limit - hit_loss, known, won))
        self.sets.count, self.proven = missed, proven
        return hit_loss + miss_loss

    def inherit(self, ranked: int, count: int, lives: int, hints: int) -> int:
        """Start this position's `won` from the letters' weights and any hints; return its place."""
        won = self.top
        self.top += (lives + 1) * self.roster.letters
        for turn in range(count):
            entry = self.scratch[ranked + turn]
            row, weight = letter_of(entry), weight_of(entry)
            self.scratch[won + row] = 0
            for _ in range(lives):
                row += self.roster.letters
                bound = weight if hints == NONE else min(weight, self.scratch[hints + row])
                self.scratch[won + row] = bound
        return won

    def survey(self, part: int, ranked: int, count: int, lives: int, known: int, won: int) -> int:
        """Make `won` exact for all but the three highest levels, which would cost too much."""
        for turn in range(count):
            at = turn if self.seat % 2 else count - 1 - turn  # threads start from opposite ends
            letter = letter_of(self.scratch[ranked + at])
            missed = self.sets.divide(part, letter)
            weight = self.sets.weight[missed + 1]
            for level in range(1, lives - 2):
                loss = self.cost_of_hits(missed, level, weight + 1, known)
                self.scratch[won + level * self.roster.letters + letter] = weight - loss
            self.sets.count = missed
        return 0

    def most_won(self, ranked: int, count: int, lives: int, won: int) -> int:
        """An upper bound on the wins of any run of misses.

        Of its letters, `lives - level + 1` are tried with `level` lives or more; each of those
        adds at most what that level gains over the one below.
        """
        total = 0
        for level in range(1, lives + 1):
            places = lives - level + 1
            for at in range(self.top, self.top + places):
                self.scratch[at] = 0
            for turn in range(count):
                cell = won + level * self.roster.letters + letter_of(self.scratch[ranked + turn])
                gain = self.scratch[cell] - self.scratch[cell - self.roster.letters]
                at = self.top + places - 1
                if gain > self.scratch[at]:
                    while at > self.top and self.scratch[at - 1] < gain:
                        self.scratch[at] = self.scratch[at - 1]
                        at -= 1
                    self.scratch[at] = gain
            for at in range(self.top, self.top + places):
                total += self.scratch[at]
        return total
