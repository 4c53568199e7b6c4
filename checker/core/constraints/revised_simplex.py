"""The revised simplex method, which is quicker where a few constraints span many shares.

A row keeps no terms for the shares that are 0. It keeps the multiple of each constraint that went
into it, in a column of that constraint's own, and the terms are worked out from those on demand.

A statement names few events, so its 1,024 terms are a short polynomial in them: a term is the sum
of the coefficients for every subset of the events that happen in its world. The polynomials are
what is added up, and the terms then follow all at once.
"""

from collections.abc import Callable, Mapping
from operator import add, sub

from .simplex import GOAL, NUDGE, TOTAL, Budget, Row, Simplex


def _over_subsets(values: list[int], operation: Callable[[int, int], int]) -> list[int]:
    """With `add`, from a polynomial's coefficients to its terms. With `sub`, back again."""
    for _ in range(len(values).bit_length() - 1):  # for each event, whose bit then goes to the top
        without, with_it = values[0::2], values[1::2]
        values = [*without, *map(operation, with_it, without)]
    return values


class RevisedSimplex(Simplex):
    """It gives the same results as `Simplex`. A *source* is the column of one constraint."""

    def __init__(self, shares: int, budget: Budget) -> None:
        super().__init__(1, budget)
        self.columns, self.shares = shares, range(shares)
        self.terms: dict[int, Mapping[int, int]] = {}  # of each source, by share
        self.polynomials: dict[int, Row] = {}  # the same, as coefficients
        # Only the sum of all the shares has a total, so that column counts its multiples.
        self._add_source(TOTAL, dict.fromkeys(self.shares, 1))

    def _add_source(self, source: int, terms: Mapping[int, int]) -> None:
        coefficients = _over_subsets([terms.get(share, 0) for share in self.shares], sub)
        self.terms[source] = terms
        self.polynomials[source] = {at: one for at, one in enumerate(coefficients) if one}

    def _terms_of(self, row: Row) -> list[int]:
        """A row's term for every share."""
        coefficients, work = [0] * len(self.shares), len(self.shares)
        for source, polynomial in self.polynomials.items():
            if multiple := row.get(source):
                work += len(polynomial)
                for at, coefficient in polynomial.items():
                    coefficients[at] += multiple * coefficient
        self.budget.spend(work)
        return _over_subsets(coefficients, add)

    def _in_full(self, row: Row) -> Row:
        return row | {share: term for share, term in enumerate(self._terms_of(row)) if term}

    def _with_steepest(self, goal: Row) -> Row:
        terms = self._terms_of(goal)
        return goal | {terms.index(steepest): steepest} if (steepest := min(terms)) < 0 else goal

    def _bring_in(self, column: int) -> None:
        if column not in self.shares:
            return
        own = [(source, terms[column]) for source, terms in self.terms.items() if column in terms]
        for row in self.rows.values():
            if term := sum([row[source] * term for source, term in own if source in row]):
                row[column] = term

    def _reduced(self, row: Row) -> Row:
        kept = {at: term for at, term in row.items() if at in self.rows or at not in self.shares}
        return super()._reduced(kept)

    def _pivot(self, leaving: int, entering: int) -> None:
        if leaving in self.shares:
            del self.rows[leaving][leaving]
        super()._pivot(leaving, entering)

    def maximum(self, gains: Mapping[int, int], enough: Callable[[int], bool] | None = None) -> int:
        self._add_source(GOAL, {at: -gain for at, gain in gains.items()})
        # Most totals are 0, so most pivots would gain nothing, and could wander for thousands
        # more. With uneven nudges, whatever their sizes, nearly every pivot gains a little.
        for at, (column, row) in enumerate(self.rows.items(), start=1):
            row[NUDGE] = row[column] * (1_009 + at * 619 % 1_009)
        return super().maximum(gains, enough)

    def require(self, terms: Mapping[int, int], at_most: bool = False) -> bool:
        source = min(*self.terms, NUDGE) - 1
        self._add_source(source, terms)
        return super().require({**terms, source: 1}, at_most)
