"""The table of kernels. Device events are synthetic."""

import pytest

from tb_modtime.analysis.calls.names import distinct_short_names, short_name
from tb_modtime.trace.tensor_cores import uses_tensor_cores

from support.synthetic import drawn, span


def test_kernels_with_their_geometry_and_sources(tmp_path):
    def kernel(start, duration, correlation, grid, occupancy):
        arguments = {"grid": grid, "block": [128, 1, 1], "est. achieved occupancy %": occupancy}
        link = {"correlation": correlation}
        return [
            span("cudaLaunchKernel", start, start + 1, "cuda_runtime", **link),
            span("volta_h884gemm", 500, 500 + duration, "kernel", 7, **link, **arguments),
        ]

    events = [*kernel(1, 10, 1, [2, 1, 1], 20), *kernel(3, 20, 2, [2, 1, 1], 20)]
    events += kernel(11, 90, 3, [8, 4, 1], 60)
    drawing = "0..9 module A\n0..9 aten::mm\n10..19 module B\n10..19 aten::bmm"
    (row,) = drawn(tmp_path, drawing, events).kernels().to_dict()["kernels"]
    expected = {"calls": 3, "device_us": 120, "mean_us": 40, "min_us": 10, "max_us": 90}
    expected |= {"grid": [8, 4, 1], "block": [128, 1, 1], "tensor_cores": True}
    assert row == row | expected | {"occupancy_percent": (30 * 20 + 90 * 60) / 120}
    assert [tuple(operator.values()) for operator in row["operators"]] == [
        ("aten::bmm", 1, 90),
        ("aten::mm", 2, 30),
    ]
    assert [tuple(module.values()) for module in row["modules"]] == [("B", 1, 90), ("A", 2, 30)]
    assert [geometry["grid"] for geometry in row["geometries"]] == [[8, 4, 1], [2, 1, 1]]
    for grid, occupancy in (([1, 1, 1], 0), ([512, 2, 4], None)):
        (row,) = drawn(tmp_path, "", kernel(1, 10, 1, grid, 0)).kernels().to_dict()["kernels"]
        assert row["occupancy_percent"] == occupancy


@pytest.mark.parametrize(
    ("name", "short", "tensor_cores"),
    [
        ("volta_sgemm_128x32_nt", "volta_sgemm_128x32_nt", False),
        (
            "sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_ffma",
            "sm80_xmma_gemm_f32f32_f32f32_f32_nn_n_ffma",
            False,
        ),
        (
            "void cutlass::Kernel2<cutlass_80_tensorop_s1688gemm>(P)",
            "cutlass_80_tensorop_s1688gemm",
            True,
        ),
        (
            "void at::native::vectorized_elementwise_kernel<4, at::CUDAFunctor_add<int> >(int)",
            "vectorized_elementwise_kernel<CUDAFunctor_add>",
            False,
        ),
        ("void at::native::(anonymous namespace)::norm<float>(int)", "norm", False),
        ("_ZN5aiter8add_normIfEEvPT_", "add_norm", None),
        ("triton_poi_fused_add_0", "triton_poi_fused_add_0", None),
        (
            "Cijk_MI16x16x1_" + "a" * 90 + "_end",
            "Cijk_MI16x16x1_" + "a" * 32 + "…" + "a" * 12 + "_end",
            True,
        ),
        (
            "std::enable_if<!(false), void>::type internal::gemvx::kernel<int, float>(Params<int>)",
            "gemvx::kernel",
            False,
        ),
        ("std::enable_if<true, void>::type space::scan<int>(int)", "scan", None),
        *(
            (name, name, tensor_cores)
            for name, tensor_cores in {
                "bmm_Bfloat16_E2m1E2m1_Fp32_t128x8x512_m128x8x64_dynB_sm100f": True,
                "fmhaSm100fKernel_QkvBfloat16OBfloat16H128PagedKvCausal": True,
                "cudnn_generated_fort_native_sdpa_sm100_flash_bprop_f16_knob_2": True,
                "cutlass3x_sm100_simt_sgemm_f32_f32_f32_f32_f32_128x64x16": False,
                "fmhaReductionKernel": None,
                "quantize_sm100f": None,
            }.items()
        ),
        ("aten::addmm", "aten::addmm", None),
        ("FSDP::all_gather (layers.0)", "FSDP::all_gather (layers.0)", None),
    ],
)
def test_what_a_name_tells(name, short, tensor_cores):
    assert (short_name(name), uses_tensor_cores(name)) == (short, tensor_cores)


def test_long_names_can_be_printed_whole(tmp_path):
    name = "void space::kernel<float, 4>(int, float*)"
    ours = drawn(tmp_path, f"0..1 launch 5 {name}")
    assert name not in str(ours.kernels())
    assert "--full-names" in str(ours.kernels())
    assert name in str(ours.kernels(full_names=True))


def test_kernels_that_would_look_alike_show_where_they_differ(tmp_path):
    expected = {
        "void at::norm<float, 2>(int)": "norm [float, 2]",
        "void at::norm<float, 4>(int)": "norm [float, 4]",
        "void at::norm<c10::Half, 4>(int)": "norm [Half]",
        "void one::copy(int)": "copy [#1]",
        "void two::copy(int)": "copy [#2]",
        "void at::fill<float>(int)": "fill",
    }
    drawing = "\n".join(f"{at}..{at + 1} launch 1 {name}" for at, name in enumerate(expected))
    profile = drawn(tmp_path, drawing)
    calls = profile.ops(kinds="kernel").to_dict()["operators"]
    for rows in (profile.kernels().to_dict()["kernels"], calls):
        shown = {row["name"]: row["short_name"] for row in rows}
        assert shown == shown | expected
    assert all(short in str(profile.kernels()) for short in expected.values())


def test_long_names_that_differ_only_in_their_middle():
    names = [f"{'gemm_' * 12}tile{size}x64_{'cublas_' * 4}" for size in (64, 128)]
    shown = distinct_short_names(names)
    assert [shown[name].rpartition(" ")[2] for name in names] == ["[tile64x64]", "[tile128x64]"]
