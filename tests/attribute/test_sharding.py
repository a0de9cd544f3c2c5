"""Which module an FSDP collective belongs to. Device events are synthetic."""

from collections import Counter

import pytest

from tb_modtime import load

from support.files import TESTS
from support.flat_sharding import PREFETCHES, SHARDS
from support.synthetic import analyse
from support.warm_python import succeed


@pytest.mark.slow
def test_each_collective_of_a_real_fsdp1_job_goes_to_the_unit_of_its_size(tmp_path):
    succeed("-m", "support.flat_sharding", tmp_path, cwd=TESTS)
    for prefetch in PREFETCHES:
        profile, found = load(tmp_path / prefetch / "0"), Counter()
        for call in profile.calls(limit=0).to_dict()["calls"]:
            if call["name"] == "c10d::allgather_":
                found[call["module"], call["shapes"][1][0][0]] += 1
            elif call["name"].startswith("c10d::"):
                found[call["module"], call["shapes"][0][0]] += 1
        # Each of two steps gathers and reduces a unit. Backward gathers all but the root again.
        assert found == {unit: 4 if unit[0] == "Sequential" else 6 for unit in SHARDS.items()}
        outside = {row["name"]: row for row in profile.tree().to_dict()["outside"]}
        assert outside["gradient sync"]["host_us"] == 0


def test_a_synthetic_prefetch_goes_to_the_module_it_names(tmp_path):
    result = analyse(
        tmp_path,
        """
        0..40 module Net
          1..2 FSDP::pre_forward
          3..19 module Net.a
            4..5 FSDP::pre_forward (a)
            6..12 FSDP::all_gather (b)
              7..8 launch 70 ncclDevKernel_AllGather
          20..39 module Net.b
            21..22 FSDP::pre_forward (b)
        50..70 FSDP::root_post_backward_callback
          51..60 FSDP::post_backward_reduce (a)
            52..53 launch 30 ncclDevKernel_ReduceScatter
        """,
    )
    assert result.owned("device") == {"Net.a communication": 30, "Net.b communication": 70}


def test_two_synthetic_sharded_models_keep_their_last_reductions(tmp_path):
    result = analyse(
        tmp_path,
        """
        0..9 module A
          1..2 FSDP::pre_forward
          3..4 aten::mm #1
        10..19 module B
          11..12 FSDP::pre_forward
          13..14 aten::mm #2
        20..29 node Mm #2
          21..22 FSDP::pre_backward
        30..39 node Mm #1
          31..32 FSDP::pre_backward
        40..49 FSDP::root_post_backward_callback
          41..48 FSDP::post_backward_reduce
            42..43 launch 70 ncclDevKernel_ReduceScatter
        50..59 FSDP::root_post_backward_callback
          51..58 FSDP::post_backward_reduce
            52..53 launch 30 ncclDevKernel_ReduceScatter
        """,
    )
    assert result.owned("device") == {"A communication": 30, "B communication": 70}
