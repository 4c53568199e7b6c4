"""The simplex method in whole numbers, so that every bound is exact.

The variables are shares: none is negative, and they add up to 1. Rows hold only their non-zero
terms, and each new constraint or goal starts from the corner that the last one reached.
"""

from collections.abc import Callable, Mapping
from fractions import Fraction
from math import gcd, lcm

from .. import limits
from ..errors import refusal

Row = dict[int, int]  # a coefficient for each column
TOTAL, GOAL = -1, -2  # the columns of a row's right-hand side, and of the goal's own value
NUDGE = -3  # that of a vanishingly small addition to the right-hand side, which breaks ties
STALLS = 30  # pivots that gain nothing, before a slower rule that cannot cycle takes over
LONG_BITS = 500  # a sum on numbers of this length counts as four steps


class Budget:
    """The steps that a solver, or several, may take. A step is one sum on short numbers."""

    def __init__(self) -> None:
        self.spent, self.limit = 0, limits.SIMPLEX_WORK

    def allow(self, steps: int) -> None:
        """From now on, so many more steps."""
        self.limit = self.spent + steps

    def spend(self, terms: int, sample: int = 1) -> None:
        """Spend steps on `terms` numbers about as long as `sample`. Refuse if none are left."""
        self.spent += terms * (LONG_BITS + sample.bit_length()) ** 2 // LONG_BITS**2
        if self.spent > self.limit:
            cause = f"these statements need more than the limit of {limits.SIMPLEX_WORK:,} steps"
            remedy = "round the figures, or leave out events that the question does not depend on"
            raise refusal(cause, remedy)


class Simplex:
    """A tableau: the constraints so far, solved for one corner of the region that they leave."""

    def __init__(self, shares: int, budget: Budget) -> None:
        self.columns, self.budget = shares, budget
        # Each row is solved for one column, whose coefficient is positive.
        self.rows: dict[int, Row] = {0: dict.fromkeys((TOTAL, *range(shares)), 1)}

    def _without(self, row: Row, pivots: Mapping[int, Row]) -> Row:
        """The row less whatever multiple of each pivot row clears that one's column."""
        keep = lcm(*(pivot[at] // gcd(pivot[at], row[at]) for at, pivot in pivots.items()))
        self.budget.spend(len(row) + sum(map(len, pivots.values())), keep)
        cleared = {at: keep * term for at, term in row.items()}
        for column, pivot in pivots.items():
            take = cleared[column] // pivot[column]
            for at, term in pivot.items():
                cleared[at] = cleared.get(at, 0) - take * term
        common = gcd(*cleared.values())
        return {at: term // common for at, term in cleared.items() if term}

    def _reduced(self, row: Row) -> Row:
        """The row with no term in any column that is solved for."""
        return self._without(row, {at: self.rows[at] for at in row if at in self.rows})

    def _in_full(self, row: Row) -> Row:
        """The row with all its terms. Only the revised method leaves some out."""
        return row

    def _with_steepest(self, goal: Row) -> Row:
        """The goal with its most negative term, at least. Only the revised method lacks it."""
        return goal

    def _bring_in(self, column: int) -> None:
        """Make sure that every row has its term in a column."""

    def _pivot(self, leaving: int, entering: int) -> None:
        """Solve the row of `leaving` for `entering`, which moves to a neighbouring corner."""
        pivot = self.rows.pop(leaving)
        if pivot[entering] < 0:  # only ever on a row whose total is 0
            pivot = {at: -term for at, term in pivot.items()}
        changed = {
            column: self._without(row, {entering: pivot})
            for column, row in self.rows.items()
            if entering in row
        }
        self.rows |= {**changed, entering: pivot}

    def _solve_for_any(self, column: int) -> None:
        """Solve a row whose total is 0 for another column. With none, it says nothing new."""
        others = [at for at in self._in_full(self.rows[column]) if at >= 0 and at != column]
        if others:
            self._bring_in(max(others))
            self._pivot(column, max(others))
        else:
            del self.rows[column]

    def _leaving(self, entering: int) -> int:
        """The ratio test: the column that reaches 0 first, as `entering` grows."""
        leaving, total, nudge, rate = -1, 1, 0, 0
        for column, row in self.rows.items():
            if (own_rate := row.get(entering, 0)) > 0:
                later = row.get(TOTAL, 0) * rate - total * own_rate
                later = later or row.get(NUDGE, 0) * rate - nudge * own_rate
                if later < 0 or (later == 0 and column < leaving):
                    leaving, rate = column, own_rate
                    total, nudge = row.get(TOTAL, 0), row.get(NUDGE, 0)
        return leaving

    def maximum(self, gains: Mapping[int, int], enough: Callable[[int], bool] | None = None) -> int:
        """Move to where a weighted sum is greatest, or is enough. Returns a number of its sign."""
        goal = self._reduced({GOAL: 1, **{at: -gain for at, gain in gains.items() if gain}})
        stalls = 0
        while not (enough and enough(goal.get(TOTAL, 0))):
            goal = self._with_steepest(goal) if stalls < STALLS else self._in_full(goal)
            costs = [(cost, at) for at, cost in goal.items() if cost < 0 <= at]
            if not costs:
                break
            # Dantzig's rule takes the steepest gain, and Bland's the first column that gains.
            entering = min(costs)[1] if stalls < STALLS else min(at for _, at in costs)
            self._bring_in(entering)
            self._pivot(self._leaving(entering), entering)
            goal = self._reduced(goal)
            has_gained = TOTAL in self.rows[entering] or NUDGE in self.rows[entering]
            stalls = 0 if has_gained else stalls + 1
        return goal.get(TOTAL, 0)

    def can_be_positive(self, gains: Mapping[int, int]) -> bool:
        return self.maximum(gains, lambda value: value > 0) > 0

    def require(self, terms: Mapping[int, int], at_most: bool = False) -> bool:
        """Hold a weighted sum at 0, or at most 0. False, and of no more use, if it cannot be."""
        row = {at: term for at, term in terms.items() if term}
        # The slack is how far the sum is below 0. The shortfall is an artificial variable: how far
        # this corner is from meeting the constraint, which must be brought down to 0.
        slack, shortfall = self.columns, self.columns + 1
        self.columns += 2
        if at_most:  # on the scale of the other terms, so that Dantzig's rule weighs it fairly
            row[slack] = max(map(abs, row.values()), default=1)
        row = self._reduced(row)
        if at_most and row.get(TOTAL, 0) >= 0:
            self.rows[slack] = row
            return True
        sign = -1 if row.get(TOTAL, 0) < 0 else 1
        self.rows[shortfall] = {shortfall: 1, **{at: sign * term for at, term in row.items()}}
        if TOTAL in row and self.maximum({shortfall: -1}, lambda value: value == 0):
            return False
        if shortfall in self.rows:
            self._solve_for_any(shortfall)
        for row in self.rows.values():
            row.pop(shortfall, None)
        return True

    def at_corner(self, columns: frozenset[int]) -> Fraction:
        """The sum of some shares, at the corner last reached."""
        shares = [(row.get(TOTAL, 0), row[at]) for at, row in self.rows.items() if at in columns]
        common = lcm(*(whole for _, whole in shares))
        self.budget.spend(len(shares), common)
        return Fraction(sum(part * (common // whole) for part, whole in shares), common)
