"""What the server computes for the detail pane, the flame graph and the timeline. Synthetic."""

import pytest

from tb_modtime.analysis.detail import detail
from tb_modtime.analysis.flame import flame
from tb_modtime.analysis.lanes import lay_out_lanes
from tb_modtime.analysis.selection import Selection
from tb_modtime.analysis.timeline import call_links, timeline_layout, timeline_window

from support.synthetic import drawn, span

TRAINING = """
    0..1000 ProfilerStep#1
      0..300 module Net
        10..110 module Net.blocks.0
          20..100 aten::linear
            30..90 aten::addmm #1
              40..50 launch 20@60 gemm
        120..220 module Net.blocks.1
          130..200 aten::mm #2
            140..150 launch 600@150 gemm
      900..950 Optimizer.step#SGD.step
    @2
      400..500 node Mm #2
        410..420 launch 50@750 dgemm
      510..600 node Addmm #1
      610..620 accumulate
"""


def outline(events, selection, clock):
    frames = flame(events, selection, clock).frames
    return [f"{'  ' * it.depth}{it.label} {it.time_us:g}" for it in frames]


def test_flame_goes_from_phases_to_modules_to_kernels(tmp_path):
    events = drawn(tmp_path, TRAINING)._events
    assert outline(events, Selection(phase="forward"), "device") == [
        "all 620",
        "  forward 620",
        "    Net 620",
        "      blocks 620",
        "        0 20",
        "          aten::linear 20",
        "            aten::addmm 20",
        "              gemm 20",
        "        1 600",
        "          aten::mm 600",
        "            gemm 600",
    ]
    assert outline(events, Selection(("Net.blocks.0",)), "host") == [
        "all 200",
        "  forward 100",
        "    0 100",
        "      aten::linear 80",
        "        aten::addmm 60",
        "          cudaLaunchKernel 10",
        "  backward 100",
        "    0 100",
        "      Addmm (node) 90",
        "      AccumulateGrad (node) 10",
    ]


def test_flame_has_no_call_from_outside_the_steps(tmp_path):
    drawing = "0..10 ProfilerStep#1\n1..3 runtime cudaFree\n20..900 runtime cudaDeviceSynchronize"
    events = drawn(tmp_path, drawing)._events
    assert outline(events, Selection(), "host") == ["all 10", "  other 10", "    cudaFree 2"]


def test_bound_by_the_host_or_the_device(tmp_path):
    events = drawn(tmp_path, TRAINING)._events
    small, large = (detail(events, Selection((f"blocks.{it}",))).phases[0] for it in (0, 1))
    assert (small.bound.by, small.bound.device_us, small.bound.idle_us) == ("host", 20, 80)
    assert (large.bound.by, large.bound.device_us, large.bound.idle_us) == ("device", 600, 30)
    assert [(it.name, it.time_us) for it in small.operators["host"]] == [
        ("aten::addmm", 50),
        ("Python, launches and other code", 30),
        ("aten::linear", 20),
    ]


def test_inputs_are_those_of_each_calls_first_operator(tmp_path):
    def operator(name, start, *shapes):
        return span(name, start, start + 1, **{"Input Dims": shapes})

    operators = [operator("aten::empty", 1, [], []), operator("aten::mm", 3, [2, 4], [4, 8])]
    operators += [operator("aten::relu", 5, [2, 8]), operator("aten::mm", 23, [2, 4], [4, 8])]
    events = drawn(
        tmp_path, "0..9 module Net\n10..19 module Net\n20..29 module Net", operators
    )._events
    (inputs,) = detail(events, Selection(("Net",))).inputs
    assert (inputs.operator, inputs.shapes, inputs.calls) == ("aten::mm", [[2, 4], [4, 8]], 2)


def boxes(events, range_us, pixels, selection=Selection()):  # noqa: B008 - it is frozen
    window = timeline_window(events, lay_out_lanes(events), selection, range_us, pixels)
    labels = [None if name < 0 else window.names[name][0] for name in window.name]
    return window, list(zip(window.lane, labels, window.start_us, window.end_us, strict=True))


def test_modules_are_drawn_over_backward_and_over_kernels(tmp_path):
    events = drawn(tmp_path, TRAINING)._events
    layout = timeline_layout(events, lay_out_lanes(events), Selection(("blocks.1",), "backward"))
    assert [(it.label, it.module_lanes, it.call_lanes) for it in layout.tracks] == [
        ("Thread 1", 3, 3),
        ("Thread 2 (backward)", 3, 2),
        ("Device 0, stream 7", 3, 1),
    ]
    assert layout.selection_us == (400, 800)
    _, found = boxes(events, (0, 1000), 1000)
    assert [it for it in found if it[0] in (6, 7, 8)] == [
        (6, "Net", 400, 620),
        (7, "blocks", 400, 620),
        (8, "1", 400, 500),
        (8, "0", 510, 620),
    ]
    assert [it[1:] for it in found if it[0] == 13] == [
        ("0", 60, 80),
        ("1", 150, 750),
        ("1", 750, 800),
    ]


def test_a_kernel_and_its_launch_link_to_each_other(tmp_path):
    events = drawn(tmp_path, TRAINING)._events
    window, found = boxes(events, (0, 1000), 1000)
    kernel = window.call[found.index((14, "dgemm", 750, 800))]
    links = call_links(events, lay_out_lanes(events), kernel)
    assert (links.launch.start_us, links.module, links.phase) == (410, "Net.blocks.1", "backward")
    (back,) = call_links(events, lay_out_lanes(events), links.launch.call).launched
    assert back.call == kernel


@pytest.mark.parametrize("pixels", [10, 500])
def test_what_is_narrower_than_a_pixel_is_merged_and_nothing_is_lost(tmp_path, pixels):
    small = [span("aten::add", 2 * at, 2 * at + 1) for at in range(20_000)]
    events = drawn(tmp_path, "50000..90000 aten::mm", small)._events
    window, found = boxes(events, (0, 100_000), pixels)
    assert found == [(0, None, 0, 39_999), (0, "aten::mm", 50_000, 90_000)]
    assert window.count == [20_000, 1]
    _, close_up = boxes(events, (1.5, 5.5), pixels)
    assert close_up == [(0, "aten::add", 2, 3), (0, "aten::add", 4, 5)]


def test_alternating_colours_stay_within_one_box_per_pixel(tmp_path):
    spans = [span("modtime: A" if at % 2 else "modtime: B", at, at + 1) for at in range(20_000)]
    window, _ = boxes(drawn(tmp_path, "", spans)._events, (0, 20_000), 97, Selection(("A",)))
    assert len(window.lane) <= 98
    assert sum(window.count) == 20_000
