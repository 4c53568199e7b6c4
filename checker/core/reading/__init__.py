"""Reading what people type: first one number, then the keys that hold the numbers.

A number is read from the inside out, and each file builds on those before it.

    spelling      a numeral, in digits or words            1,376; half a million
    words         the words around it                      about; at least; lower
    figures       a figure with its written precision      9.2%; 9 in 98; 1:10
    sums          arithmetic on figures                    1 - (5/6)^2
    pairs         two figures joined                       1% to 3%; 5% ± 1%
    intervals     a confidence interval                    (95% CI 1.2-2.5)
    equations     the parts of a typed number              PPV = 9/98 (9.2%)
    grammar       those parts read, and held against each other
    chances       the phrases of a probability             more likely than not
    comparisons   the phrases of a ratio                   90% higher; halves
    effects       those phrases on each scale              a ratio of 1.9; a change of 90%
    labels        what a label names                       OR 2.3
    readers       a reader for each scale
    scales        how each scale is read, shown and compared
    inputs        an input as the span of values that it allows
    values        readers for inputs: a probability, a count, a period
    claims        a claim, and the values that fit it

`keys` declares the keys, `key_reader` reads a mapping of them, and `form` says which to ask for.

Throughout, `text` is what the user typed, which a refusal quotes, and a `phrase` is part of it,
tidied into plain lower case. A reader returns None for a phrase that is not its own sort, and
raises `InputError` for one that is, but can be read in two ways.
"""
