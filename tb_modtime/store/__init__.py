"""Everything between a path and a recording's figures.

`finding` lists recordings and chooses one, `opening` reads it, and `writing` gives a trace its
summary. All three build on the formats in `files`, and reach any storage through `filesystem`.
Only `writing` changes a log directory.
"""
