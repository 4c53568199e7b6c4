"""Sentences on how a study's figures were read, which any report that rests on them repeats."""

from ....core import limits
from .fitting import Fit


def skipped_search(fit: Fit) -> str | None:
    """Where the study's size is known but not all its tables were looked for, why not."""
    if fit.is_cut_short:
        return "The search for a table of whole people passed its limit on work, and was skipped."
    if fit.is_too_large_to_list:
        limit = f"the study is past the limit of {limits.STUDY_SIZE:,}"
        return f"The search for other tables of whole people was skipped, since {limit}."
    return None


def rounding_note(fit: Fit, is_used_elsewhere: bool) -> str:
    """For a question that has a number as its answer."""
    sentences: list[str | None] = []
    if table := fit.only_table:
        sentences.append(
            "The answer is from the one table of whole people that has the figures: "
            f"{table.true_positives:,} true and {table.false_positives:,} false positives, and "
            f"{table.true_negatives:,} true and {table.false_negatives:,} false negatives."
        )
    elif fit.has_every_table:
        sentences.append(
            f"The answer is the range over the {len(fit.tables):,} tables of whole people that "
            "have the figures, as rounded."
        )
    elif any(figure.step for figure in fit.reported.figures):
        sentences.append(
            "Each figure is taken as rounded, so the answer is the range that they allow."
        )
    if is_used_elsewhere:
        sentences.append("The prior is the prevalence where the test is used, not the study's.")
    return " ".join(filter(None, [*sentences, skipped_search(fit)]))
