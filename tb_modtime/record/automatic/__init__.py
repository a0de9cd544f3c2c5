"""Records without the user's own profiler: `modtime run` and `measure`.

`root_calls` and `updates` notice where steps begin, and `generation` tells prefill from decode.
`script` gives the steps to a `schedule`, which decides those that go into a `cycle` of the
profiler. `measure` makes the steps itself, and undoes their effects with a `snapshot`.
"""
