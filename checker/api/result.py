"""The `Result` that every report is made from."""

from collections.abc import Mapping
from fractions import Fraction
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

from ..core.errors import refusal
from ..core.judging.findings import Finding
from ..core.judging.recipes import Match
from ..core.judging.verdicts import Verdict
from ..core.solve import solve
from ..core.solving.answer import Answer

if TYPE_CHECKING:
    from ..report.blocks import Block
    from ..report.formats import Report


class Result(NamedTuple):
    """One finding for each claim. The other attributes are those of the first."""

    claims: tuple[Finding, ...]

    @property
    def claimed(self) -> str | None:
        return self.claims[0].claimed

    @property
    def verdict(self) -> Verdict | None:
        return self.claims[0].verdict

    @property
    def fallacies(self) -> list[str]:
        return self.claims[0].fallacies

    @property
    def matches(self) -> tuple[Match, ...]:
        return self.claims[0].matches

    @property
    def answer(self) -> Answer:
        return self.claims[0].answer

    @property
    def implied_prior(self) -> Fraction | None:
        return self.claims[0].implied_prior

    @property
    def passes(self) -> bool:
        """Whether no claim is wrong or unsupported."""
        return not any(claim.fails for claim in self.claims)

    @property
    def report(self) -> "Report":
        """It loads when it is asked for, so that `check` alone starts quickly."""
        from ..report.formats import Report
        from ..report.opening import short_report

        opening = partial(short_report, self.claims)
        return Report("A claim, checked", self._blocks, self.to_dict, opening=opening)

    def _blocks(self, drawn: bool) -> list["Block"]:
        from ..report.layout import report

        return report(self.claims, drawn)

    def to_dict(self) -> dict[str, Any]:
        from ..report.data import report_data

        return report_data(self.claims)

    def to_text(self, full: bool = False) -> str:
        """`full` adds the working, what would change the answer, and the inputs."""
        return (self.report if full else self.report.short()).text()

    def to_markdown(self) -> str:
        return self.report.markdown()

    def to_html(self) -> str:
        return self.report.html()

    def _repr_html_(self) -> str:
        return self.report.embedded()

    def __reduce__(self) -> tuple[object, ...]:
        """It is copied, or sent to another process, as its keys. Formulas cannot be pickled."""
        return checked, (self.claims[0].solution.keys.values,)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"Result({', '.join(map(repr, self.claims))})"


def checked(keys: Mapping[str, object]) -> Result:
    """For a problem that is met once, and then reported in full."""
    return Result(solve(with_cells(keys)))


def with_cells(keys: Mapping[str, Any]) -> Mapping[str, object]:
    """Turn scikit-learn's `confusion_matrix` into the four counts. Its rows are the truth."""
    if "confusion_matrix" not in keys:
        return keys
    rest = dict(keys)
    matrix = rest.pop("confusion_matrix")
    try:
        (clear, false), (missed, true) = matrix.tolist() if hasattr(matrix, "tolist") else matrix
    except (TypeError, ValueError):
        remedy = "give [[tn, fp], [fn, tp]], as scikit-learn does for two classes"
        raise refusal("is not a 2×2 table", remedy, "confusion_matrix") from None
    cells = {"tp": true, "fp": false, "fn": missed, "tn": clear}
    if twice := sorted(cells.keys() & rest.keys()):
        raise refusal("is in the confusion matrix too", "keep one of them", twice[0])
    return {**rest, **cells}
