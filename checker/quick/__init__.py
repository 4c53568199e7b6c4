"""The quick route: one test with a prior or a range of them, for the loops of `check` and `grade`.

Most of the time in `solve` goes on making sure that the keys are sound and on choosing recipes,
and neither changes from one such problem to the next. This route does both once for each set of
keys (`family.py`). For each problem it then reads the figures alone, and gives them to the core's
own rules and diagnosis (`solution.py`). It keeps no verdicts, and decides none.

To delete it, call `solve` in place of `solve_quickly`, in `api/checking.py` and in
`tables/marking/problems.py`.
"""

from collections.abc import Mapping

from ..core.judging.findings import Finding
from ..core.solve import solve
from .family import family_of
from .solution import quick_finding


def solve_quickly(given: Mapping[str, object]) -> tuple[Finding, ...]:
    """The findings that `solve` gives. `given` is kept, and must not be changed afterwards."""
    family = family_of(given)
    finding = family and quick_finding(family, given)
    return (finding,) if finding else solve(given)
