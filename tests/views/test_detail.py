"""The detail pane. Device events are synthetic."""

from support.asking import ask
from support.drawings import TWO_BLOCKS
from support.synthetic import drawn, span


def test_bound_by_the_host_or_the_device(tmp_path):
    profile = drawn(tmp_path, TWO_BLOCKS)
    small, large = (ask(profile, "detail", module=f"blocks.{index}").phases[0] for index in (0, 1))
    assert (small.bound.by, small.bound.device_us, small.bound.idle_us) == ("host", 20, 80)
    assert (large.bound.by, large.bound.device_us, large.bound.idle_us) == ("device", 600, 30)
    assert [(operator.name, operator.time_us) for operator in small.operators["host"]] == [
        ("aten::addmm", 50),
        ("Python, launches and other code", 30),
        ("aten::linear", 20),
    ]


def test_inputs_are_those_of_each_calls_first_operator(tmp_path):
    def operator(name, start, *shapes):
        return span(name, start, start + 1, **{"Input Dims": shapes})

    operators = [operator("aten::empty", 1, [], []), operator("aten::mm", 3, [2, 4], [4, 8])]
    operators += [operator("aten::relu", 5, [2, 8]), operator("aten::mm", 23, [2, 4], [4, 8])]
    profile = drawn(tmp_path, "0..9 module Net\n10..19 module Net\n20..29 module Net", operators)
    (inputs,) = ask(profile, "detail", module="Net").inputs
    assert (inputs.operator, inputs.shapes, inputs.calls) == ("aten::mm", [[2, 4], [4, 8]], 2)


def test_inputs_that_differ_only_in_their_strides_are_listed_once(tmp_path):
    operators = [
        span("aten::tanh", start, start + 1, **{"Input Dims": [[8, 8]], "Input Strides": [strides]})
        for start, strides in ((1, [8, 1]), (11, [1, 8]))
    ]
    profile = drawn(tmp_path, "0..9 module Net\n10..19 module Net", operators)
    assert [inputs.calls for inputs in ask(profile, "detail", module="Net").inputs] == [2]
