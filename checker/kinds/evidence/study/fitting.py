"""Which tables fit a study's figures; and where none does, which figures to doubt.

If the study's size is known, or follows from figures that were given as counts, a table must be of
whole people. Otherwise its cells may be any shares.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from itertools import combinations, islice, permutations
from math import ceil, floor

from ....core import limits
from ....core.constraints.statements import Chance
from ....core.maths.arithmetic import Span, hull, point
from ..table import ALL, ILL, WELL, Subjects, Table
from .printed import Headcount, Reported, ratio_in
from .proportions import Proportions
from .whole_people import SearchTooLong, tables

# Up to this size of study, it is quicker to try every prevalence than to find its bounds first.
SMALL_STUDY = 500
# Where the study's size is unknown, the sizes to try for an example, and the most steps for one.
EXAMPLE_SIZES = (*range(2, 300), 500, 1_000, 10_000, 100_000, 1_000_000)
EXAMPLE_STEPS = 50_000
# Of the sets of figures that are left out, in the search for those that disagree.
LARGEST_SET = 2


def group_sizes(headcounts: Sequence[Headcount]) -> dict[Subjects, int] | None:
    """The size of every group that follows by adding and subtracting. None if they conflict."""
    sizes: dict[Subjects, int] = {}
    found = [(one.subjects, one.size) for one in headcounts]
    while found:
        before = len(sizes)
        if any(size < 0 or sizes.setdefault(group, size) != size for group, size in found):
            return None
        if len(sizes) == before:
            break
        pairs = list(permutations(sizes, 2))
        found = [(a | b, sizes[a] + sizes[b]) for a, b in pairs if not a & b]
        found += [(a - b, sizes[a] - sizes[b]) for a, b in pairs if b < a]
    return sizes


def _counts_within(shares: Span | None, total: int) -> range:
    return range(ceil(shares.low * total), floor(shares.high * total) + 1) if shares else range(0)


class Fit:
    """The tables that have all of the figures. Each part is worked out when it is first read."""

    def __init__(
        self,
        reported: Reported,
        truncated: bool = False,
        whole_people: bool = True,
        steps: int = limits.TABLE_SEARCH_WORK,
    ) -> None:
        self.reported, self.truncated, self.steps = reported, truncated, steps
        self.limits = [(figure, figure.allowed(truncated)) for figure in reported.figures]
        sizes = group_sizes(reported.headcounts)
        self.counts_agree, self.sizes = sizes is not None, sizes or {}
        self.total = self.sizes.get(ALL) if whole_people else None

    @cached_property
    def proportions(self) -> Proportions:
        shares = [Chance(one.counted, one.among, span) for one, span in self.limits if one.among]
        shares += [
            Chance(part, whole, point(Fraction(self.sizes[part], self.sizes[whole])))
            for part, whole in permutations(self.sizes, 2)
            if part < whole and self.sizes[whole]
        ]
        ratios = [(one.counted, span) for one, span in self.limits if one.among is None]
        return Proportions(shares, ratios)

    def _ill_counts(self, total: int) -> range:
        """The numbers with the condition that are worth trying."""
        if ILL in self.sizes:
            return range(self.sizes[ILL], self.sizes[ILL] + 1)
        if total <= SMALL_STUDY:
            return range(total + 1)
        proportions = self.proportions
        return _counts_within(proportions.share(ILL, ALL) if proportions.linear else None, total)

    def _search(self, most: int) -> tuple[list[Table], bool]:
        """Up to so many tables, and whether they are all that there are."""
        found: list[Table] = []
        if self.total is None:
            return found, False
        search = tables(self.limits, self.sizes, self._ill_counts(self.total), self.steps)
        try:
            for table in islice(search, most + 1):
                found.append(table)  # one by one, so that a search that is cut short loses none
        except SearchTooLong:
            return found, False
        return found, len(found) <= most

    @cached_property
    def _first(self) -> tuple[list[Table], bool]:
        return self._search(0)

    @cached_property
    def _listed(self) -> tuple[list[Table], bool]:
        has_more = self._first[0] and not self.is_too_large_to_list
        return self._search(limits.TABLES_LISTED) if has_more else self._first

    @property
    def is_too_large_to_list(self) -> bool:
        """If so, the search stops at its first table. With every cell given, that is all."""
        return (self.total or 0) > limits.STUDY_SIZE and not self._is_counted(ALL)

    @property
    def is_searched(self) -> bool:
        """Whether it is known if a table of whole people fits."""
        found, is_complete = self._first
        return bool(found) or is_complete

    @property
    def is_cut_short(self) -> bool:
        """Whether whole people are needed, and the search ran out of steps before it found any."""
        return self.total is not None and not self.is_searched

    @property
    def is_possible(self) -> bool:
        if not self.counts_agree:
            return False
        return bool(self._first[0]) if self.is_searched else self.proportions.are_possible

    @property
    def tables(self) -> list[Table]:
        """The tables of whole people that were found."""
        return self._listed[0]

    @property
    def has_every_table(self) -> bool:
        return self._listed[1]

    @property
    def only_table(self) -> Table | None:
        return self.tables[0] if self.has_every_table and len(self.tables) == 1 else None

    @property
    def example(self) -> Table | None:
        """A table to show: the nearest to the printed figures, or with no total a small one."""
        if self.tables:
            return min(self.tables, key=self._distance)
        if self.total is not None or not self.fixes_the_table:
            return None
        prevalence = self.proportions.share(ILL, ALL)
        for total in EXAMPLE_SIZES:
            counted = [Headcount("", group, size) for group, size in self.sizes.items()]
            if sizes := group_sizes([*counted, Headcount("study", ALL, total)]):
                ill_counts = _counts_within(prevalence, total)
                steps = min(100 + 10 * total, EXAMPLE_STEPS)
                with suppress(SearchTooLong):
                    for table in tables(self.limits, sizes, ill_counts, steps):
                        return table
        return None

    def _distance(self, table: Table) -> Fraction:
        """How far a table is from the printed figures, in steps of their last places."""
        rounded = (one for one in self.reported.figures if one.step)
        gaps = (((one.value_in(table) or 0) - one.stated.low) / one.step for one in rounded)
        return sum((abs(gap) for gap in gaps), Fraction(0))

    def share(self, counted: Subjects, among: Subjects) -> Span | None:
        """The least and most that a share can be. None if there can be nobody to count among."""
        if not self.has_every_table:
            return self.proportions.share(counted, among)
        found = [one for table in self.tables if (one := table.share(counted, among)) is not None]
        return hull(found) if found else None

    def ratio(self, result: Subjects) -> Span | None:
        """The least and most that a result's likelihood ratio can be, if it has one."""
        if not self.has_every_table:
            return self.proportions.ratio(result)
        found = [one for table in self.tables if (one := ratio_in(table, result)) is not None]
        return hull(found) if found else None

    @cached_property
    def _known(self) -> set[tuple[Subjects, Subjects | None]]:
        """What the figures speak of. A rate and its complement are one thing."""
        known = {
            (one.counted if one.among in (ALL, None) else ALL, one.among)
            for one in self.reported.figures
        }
        if {ILL, ALL} <= self.sizes.keys():
            known.add((ILL, ALL))
        return known | {(ALL, group) for group in (ILL, WELL) if self._is_counted(group)}

    def _is_counted(self, group: Subjects) -> bool:
        return all(frozenset([cell]) in self.sizes for cell in group)

    @property
    def _rates_known(self) -> int:
        """How many of the figures hold at any prevalence: the two rates, and the two ratios."""
        return sum(among in (ILL, WELL, None) for _, among in self._known)

    @property
    def fixes_the_table(self) -> bool:
        """Whether the figures would leave one set of proportions, if they were exact."""
        of_the_mix = len(self._known) - self._rates_known
        return min(self._rates_known, 2) + of_the_mix >= 3 or self.only_table is not None

    @property
    def fixes_the_rates(self) -> bool:
        """Whether they would leave one sensitivity and one specificity."""
        return self._rates_known >= 2 or self.fixes_the_table

    @property
    def has_a_spare_figure(self) -> bool:
        """Whether any figure follows from the others, and so could disagree with them."""
        figures = self.reported.figures
        return len(figures) > min(3, len(self._known)) or self._rates_known > 2


def to_leave_out(reported: Reported) -> list[tuple[str, ...]]:
    """The smallest sets of keys without which the rest agree, as rounded figures."""
    for size in range(1, LARGEST_SET + 1):
        if found := list(_mending(reported, size)):
            return found
    return []


def _mending(reported: Reported, size: int) -> Iterator[tuple[str, ...]]:
    choices = list(combinations(reported.keys, size))
    for keys in choices:
        rest = reported.without(keys)
        fit = Fit(rest, steps=limits.TABLE_SEARCH_WORK // len(choices))
        if rest.keys and fit.is_possible and not fit.is_cut_short:
            yield keys
