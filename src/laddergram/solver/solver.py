"""Ladders in one dictionary, under one set of rules."""

from collections.abc import Collection, Iterable
from threading import Lock
from typing import TYPE_CHECKING

from laddergram.errors import LaddergramError
from laddergram.languages.dictionaries import may_be_typed
from laddergram.solver.neighbours import Neighbours, Prober, with_missing_ends
from laddergram.solver.rules import Ladder, Pair, Rules
from laddergram.solver.search import Routes, any_ladder
from laddergram.text.message import Message
from laddergram.words.dictionary import Dictionary
from laddergram.words.letters import Word, parse_word, shout
from laddergram.words.remembered import Remembered
from laddergram.words.taste import unfit_words

if TYPE_CHECKING:
    from laddergram.solver.components import Component
    from laddergram.solver.graph import Graph


class Solver:
    """Answers a few questions well: it looks only at the words that each search meets."""

    def __init__(self, dictionary: Dictionary, rules: Rules, avoid: Collection[Word] = ()) -> None:
        self.avoid = frozenset(map(dictionary.written, avoid))
        self.dictionary = dictionary.without(self.avoid)
        self.rules = rules
        self._written = dictionary.written
        self._probe = Prober(self.dictionary, rules)
        self._probed = Remembered(self._probe)

    def word(self, text: str) -> Word:
        """A word that a user typed, as the dictionary writes it."""
        return self._written(parse_word(text))

    def _among_dictionary_words(self, word: Word) -> Neighbours:
        return self._probed

    def missing_ends(self, *ends: Word) -> list[Word]:
        """The ends that are not in the dictionary. They are allowed all the same."""
        return [end for end in dict.fromkeys(ends) if end not in self.dictionary]

    def unknown_ends(self, *ends: Word) -> list[Word]:
        """The missing ends that the game would not take either. APP and CAFE are words, though no ladder uses them."""
        return [end for end in self.missing_ends(*ends) if not may_be_typed(end, self.dictionary)]

    def notes_on(self, *ends: Word) -> list[str]:
        return [
            Message("{word} is not in the dictionary, but it may be an end of the ladder.", word=shout(end))
            for end in self.unknown_ends(*ends)
        ]

    def neighbours(self, *ends: Word) -> Neighbours:
        """Every word's neighbours, for a search between these ends."""
        neighbours = self._among_dictionary_words(ends[0])
        missing_ends = self.missing_ends(*ends)
        return with_missing_ends(neighbours, missing_ends, self.rules, self._probe) if missing_ends else neighbours

    def _between(self, start: Word, goal: Word) -> Neighbours:
        self.rules.require_joinable(start, goal)
        for end in (start, goal):
            if end in self.avoid:
                raise LaddergramError(
                    Message("{word} is an end of the ladder, so it cannot be avoided.", word=shout(end))
                )
        return self.neighbours(start, goal)

    def routes(self, start: Word, goal: Word) -> Routes:
        """All the shortest ladders."""
        return Routes(start, goal, self._between(start, goal))

    def any_ladder(self, start: Word, goal: Word) -> Ladder:
        """A shortest ladder, or an empty one."""
        return self._politer(any_ladder(start, goal, self._between(start, goal)))

    def _politer(self, ladder: Ladder) -> Ladder:
        """Where a quick search has passed one of our rude words, a ladder as short may do without."""
        is_rude = self.dictionary.is_built_in and not unfit_words(self.dictionary.language).isdisjoint(ladder[1:-1])
        return self.best_of(self.routes(ladder[0], ladder[-1])) if is_rude else ladder

    def best_of(self, routes: Routes) -> Ladder:
        """The shortest ladder with the fewest rude words, and then the most familiar ones."""
        if routes.count() < 2:
            return next(iter(routes), [])
        familiar, unfit = self.dictionary.familiar(), unfit_words(self.dictionary.language)
        rudeness = len(routes.layers)  # One rude word outweighs a whole ladder of rare ones.
        return routes.cheapest(lambda word: rudeness if word in unfit else int(word not in familiar))


class GraphSolver(Solver):
    """Answers many questions faster: it builds the graph of each length that it is asked about."""

    def __init__(self, dictionary: Dictionary, rules: Rules, avoid: Collection[Word] = ()) -> None:
        super().__init__(dictionary, rules, avoid)
        self._graphs: dict[int, Graph] = {}
        self._components: dict[tuple[Graph, int], Component] = {}
        self._building = Lock()  # A whole class may ask a server for one graph at the same moment.

    def _graph(self, length: int) -> "Graph":
        """The graph that holds the words of a length."""
        key = 0 if self.rules.insert_delete else length
        if graph := self._graphs.get(key):
            return graph
        with self._building:
            if key not in self._graphs:
                from laddergram.solver.graph import Graph

                self._graphs[key] = Graph(self.dictionary, self.rules, length)
        return self._graphs[key]

    def _among_dictionary_words(self, word: Word) -> Neighbours:
        return self._graph(len(word)).neighbours

    def any_ladder(self, start: Word, goal: Word) -> Ladder:
        graph = self._graph(len(start))
        one, other = graph.number_of.get(start), graph.number_of.get(goal)
        if one is None or other is None:
            return super().any_ladder(start, goal)
        if (label := graph.component_of[one]) != graph.component_of[other]:
            return []
        if (graph, label) not in self._components:
            from laddergram.solver.components import Component

            self._components[graph, label] = Component(graph, label)
        return self._politer(self._components[graph, label].any_ladder(start, goal))

    def at_once(self, pairs: Iterable[Pair]) -> dict[Pair, Ladder]:
        """What `any_ladder` gives, found faster, for those of some pairs that are of one graph's words."""
        from laddergram.solver.batches import ladders_in

        found: dict[Pair, Ladder] = {}
        joined: dict[tuple[Graph, int], list[Pair]] = {}
        for pair in dict.fromkeys(pairs):
            graph = self._graph(len(pair[0]))
            one, other = graph.number_of.get(pair[0]), graph.number_of.get(pair[1])
            if one is not None and other is not None:
                found[pair] = []
                if (component := graph.component_of[one]) == graph.component_of[other]:
                    joined.setdefault((graph, component), []).append(pair)
        for (graph, component), some in joined.items():
            found.update(zip(some, map(self._politer, ladders_in(graph, component, some)), strict=True))
        return found
