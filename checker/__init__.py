"""Bayes Casebook: check a probability claim, and learn which mistake gives a wrong one."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import kinds as kinds  # importing it registers them

if TYPE_CHECKING:
    from .api.checking import check
    from .api.result import Result
    from .core.errors import Fault, InputError
    from .core.judging.findings import Finding
    from .core.judging.verdicts import Verdict
    from .core.solving.answer import Answer
    from .sweeps import sweep
    from .tables.rows import Grades, grade

__all__ = [
    "Answer",
    "Fault",
    "Finding",
    "Grades",
    "InputError",
    "Result",
    "Verdict",
    "check",
    "grade",
    "sweep",
]
__version__ = "0.3.1"
_HOMES = {
    "Answer": ".core.solving.answer",
    "Fault": ".core.errors",
    "Finding": ".core.judging.findings",
    "Grades": ".tables.rows",
    "InputError": ".core.errors",
    "Result": ".api.result",
    "Verdict": ".core.judging.verdicts",
    "check": ".api.checking",
    "grade": ".tables.rows",
    "sweep": ".sweeps",
}


def __getattr__(name: str) -> object:
    """These load on first use, so that the command starts quickly."""
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = found = getattr(import_module(_HOMES[name], __name__), name)
    return found


def __dir__() -> list[str]:
    return sorted({*globals(), *_HOMES})
