"""How much input is accepted. Anything past a limit is refused before work starts."""

FILE_BYTES = 1_000_000
NESTING = 12
NUMBER_CHARACTERS = 1_000
EXPONENT = 1_000
SUM_DIGITS = 4_000  # of any step in a sum that is written as a number
NAME_CHARACTERS = 300
LIST_ITEMS = 5_000
# Of the common denominator of the numbers in one problem's lists.
COMMON_DIGITS = 20_000
REPEATS = 10**12
COUNT = 10**15
# Multiplications in one "at least k of n" sum.
TAIL_WORK = 1_500_000
# Statements: the events that they name, their number, and the terms that their solution may touch.
EVENTS = 10
STATEMENTS = 60
SIMPLEX_WORK = 4_000_000
# Of the search for fewer statements that conflict, once none of those found can be spared.
CONFLICT_WORK = 2_000_000
# Of all the questions and claims in one file, in steps of about a microsecond.
FILE_WORK = 5_000_000
DOCUMENTS = 200  # in one claim file
# Of a text whose figures are read. An abstract has about 2,000.
PASTED_CHARACTERS = 20_000
POSSIBILITIES = 10**100
FRACTIONAL_POSSIBILITIES = 1_000  # as in 365.25
# The smaller of `draws` and `marked`.
DRAWS = 100_000
STRATA = 200
HAZARD_RATIO = 1_000_000
INTERVALS = 60  # inputs whose intervals are combined
# Of solving a problem at each end of each rounded figure, in steps of about a microsecond.
ROUNDING_WORK = 2_000_000
# The search for a table of whole people: the size of study past which only one is looked for, the
# steps of about a microsecond that one search may take, and the tables that are listed.
STUDY_SIZE = 1_000_000
TABLE_SEARCH_WORK = 600_000
TABLES_LISTED = 1_000
# Above this many different items of evidence, none is tried alone or left out.
ITEMS_TRIED = 30
# Tables: rows above the header, values of the `--by` column, answers pasted into the check page,
# and an unpacked workbook.
TITLE_ROWS = 50
GROUPS = 2_000
PASTED_ROWS = 10_000
WORKBOOK_BYTES = 500_000_000
