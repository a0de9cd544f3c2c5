"""Sends and receives between ranks. The events are synthetic."""

import pytest

from tb_modtime import ModtimeError, load

from support.synthetic import events_of, write_trace
from support.trees import notes


def job_of(folder, drawings):
    for rank, drawing in enumerate(drawings):
        place = {"rank": rank, "world_size": len(drawings)}
        write_trace(folder / f"rank{rank}.pt.trace.json", events_of(drawing), distributedInfo=place)
    return load(folder)


# The first stage's forward, the second's forward and backward, and the first's backward.
FIRST = """
    0..9050 ProfilerStep#1
    0..1000 module Net
      0..1000 module Net.embed
        10..20 aten::mm #1
    1000..1005 c10d::send
    1002..1012 gloo:send
    1020..1025 c10d::recv_
    1022..7032 gloo:recv
    7050..9050 node Mm #1
"""
SECOND = """
    0..7100 ProfilerStep#1
    0..5 c10d::recv_
    2..1012 gloo:recv
    1020..3020 module Net
      1020..3020 module Net.head
        1030..1040 aten::mm #1
    3020..7020 node Mm #1
    7020..7025 c10d::send
    7022..7032 gloo:send
"""


@pytest.mark.parametrize("order", [1, -1], ids=["first on rank 0", "first on rank 1"])
def test_the_path_of_a_pipeline_runs_through_layers_that_the_shown_rank_lacks(tmp_path, order):
    profile = job_of(tmp_path, [FIRST, SECOND][::order])
    tree = profile.tree().to_dict()
    assert "unjoined" not in notes(profile.tree())
    assert tree["total"]["step_us"] == tree["total"]["critical_us"] == 9050
    net, head = tree["modules"]
    (part,) = net["parts"]
    assert (head["path"], part["label"]) == ("Net.head", "Net.embed on other ranks")
    assert (part["forward"]["critical_us"], part["backward"]["critical_us"]) == (1000, 2000)
    assert part["forward"]["host_us"] is None
    for target, gain_us in (("embed", 1500), ("head", 3000), ("Net", 4500)):
        assert profile.whatif({target: 2}).to_dict()["gain_us"] == gain_us
    assert profile.whatif({"all": 2}, module="embed").to_dict()["gain_us"] == 1500
    assert "which has the selected module" in notes(profile.ops(module="embed"))["shown_rank"]
    assert profile.tree(module="embed").to_dict()["modules"][-1]["path"] == "Net.embed"
    with pytest.raises(ModtimeError, match="only other ranks have head"):
        profile.whatif({"head": 2}, rank=int(order < 0))
    assert "in Net.head, which other ranks do not run" in profile.ranks().to_dict()["verdict"]
    slowed = profile.whatif({"embed": 0.25}).to_dict()["new"]["verdict"]
    assert (slowed["place_name"], slowed["rank"]) == ("Net.embed", int(order < 0))


def test_a_send_without_its_receive_is_left_alone_and_makes_the_imbalance_a_bound(tmp_path):
    extra = "9000..9005 c10d::send\n9002..9010 gloo:send"
    profile = job_of(tmp_path, [FIRST + extra, SECOND.replace("7022..7032 gloo:send", "")])
    assert "unjoined" in notes(profile.whatif("Net=2"))
    assert profile.ranks().to_dict()["is_imbalance_a_bound"]


def test_a_peer_that_the_trace_states_goes_before_the_order_of_the_ranks(tmp_path):
    """The work passes from rank 0 to 2 to 1, and rank 0 waits for the result."""

    def message(at, name, start_us, end_us):
        kernel = f"launch {end_us - start_us}@{start_us} ncclDevKernel_SendRecv"
        return f"{at}..{at + 5} nccl:{name}\n{at + 1}..{at + 2} {kernel}\n"

    def work(start_us, end_us):
        return f"10..15 module Net\n11..12 launch {end_us - start_us}@{start_us} gemm\n"

    def step(end_us):
        return f"0..{end_us + 10} ProfilerStep#1\n40..{end_us + 5} runtime cudaDeviceSynchronize\n"

    first = work(20, 1000) + message(20, "send 0->2", 1000, 1050)
    first += message(30, "recv 0<-1", 1050, 7150)
    last = (
        message(0, "recv 1<-2", 5, 3100) + work(3100, 7100) + message(20, "send 1->0", 7100, 7150)
    )
    middle = message(0, "recv 2<-0", 5, 1050) + work(1050, 3050)
    middle += message(20, "send 2->1", 3050, 3100)
    profile = job_of(tmp_path, [first + step(7150), last + step(7150), middle + step(3100)])
    assert "unjoined" not in notes(profile.tree())
    gains_us = [profile.whatif("device=2", rank=rank).to_dict()["gain_us"] for rank in range(3)]
    assert gains_us == [490, 2000, 1000]


def test_collectives_that_cannot_belong_together_do_not_hang_the_replay(tmp_path):
    def in_order(first, second):
        return f"""
            0..300 ProfilerStep#1
            0..5 launch 100@10 ncclKernel_{first}
            5..10 launch 100@110 ncclKernel_{second}
            10..215 runtime cudaDeviceSynchronize
        """

    drawings = [in_order("AllReduce", "AllGather"), in_order("AllGather", "AllReduce")]
    table = job_of(tmp_path, drawings).whatif("host=1")
    assert "unjoined" in notes(table)
    assert table.to_dict()["step"] == {"base_us": 300, "new_us": 300}


def test_each_module_of_other_ranks_has_a_row_of_its_own(tmp_path):
    two = FIRST.replace(
        "0..1000 module Net.embed", "400..1000 module Net.norm\n0..400 module Net.embed"
    )
    (net, _) = job_of(tmp_path, [two, SECOND]).tree().to_dict()["modules"]
    assert [(part["label"], part["forward"]["critical_us"]) for part in net["parts"]] == [
        ("Net.embed on other ranks", 400),
        ("Net.norm on other ranks", 600),
    ]
