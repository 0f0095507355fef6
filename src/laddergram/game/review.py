"""Looking back on a game that was won or given up."""

from dataclasses import dataclass
from itertools import pairwise
from math import inf

from laddergram.game.game import Game
from laddergram.solver.rules import Ladder
from laddergram.words.letters import counted, shout


@dataclass(frozen=True)
class Review:
    game: Game
    best: Ladder  # Of the ladders that make par, the one most like the player's.
    best_count: int
    steps_left: list[float]  # From each of the player's words.

    @property
    def first_stray(self) -> int | None:
        """The first step after which par was out of reach."""
        return next((step for step, left in enumerate(self.steps_left) if step + left > self.game.puzzle.par), None)

    @property
    def got_closer(self) -> list[bool]:
        """For each step, whether it helped. This tells nothing of the words, so it can be shared."""
        return [after < before for before, after in pairwise(self.steps_left)]

    def remarks(self) -> list[str]:
        game, par = self.game, self.game.puzzle.par
        over = len(game.played) - par
        result = "You made par!" if not over else f"You were {counted(over, 'step')} over."
        result = f"You beat it by {counted(-over, 'step')}!" if over < 0 else result
        remarks = [f"Par is {counted(par, 'step')}.{f' {result}' if game.is_won else ''}"]
        if self.first_stray:
            word = shout(game.ladder[self.first_stray])
            remarks.append(f"You first left a shortest route at step {self.first_stray}, with {word}.")
        elif game.played:
            remarks.append("You never left a shortest route.")
        remarks.append(f"There {'was' if self.best_count == 1 else 'were'} {counted(self.best_count, 'best ladder')}.")
        return remarks + [f"You took {counted(game.hints, 'hint')}."] * bool(game.hints)


def review(game: Game) -> Review:
    puzzle = game.puzzle
    routes = puzzle.routes_from(puzzle.start)
    steps_left: list[float] = []
    # Backwards, since the player's own way on counts too: with rarer words it may be the shortest.
    for word in reversed(game.ladder):
        steps = puzzle.routes_from(word).steps
        steps_left.insert(0, min(inf if steps is None else steps, steps_left[0] + 1 if steps_left else inf))
    familiar = puzzle.board.familiar.dictionary
    best = routes.cheapest(lambda word: (word not in game.ladder) + 2 * (word not in familiar))
    return Review(game, best, routes.count(), steps_left)
