"""Synthetic ranks of one job. Their device events are made up."""

from support.synthetic import events_of, write_trace


def write_rank(
    folder,
    rank,
    slow_us=0,
    wait_us=0,
    ranks=4,
    steps=(1, 2, 3),
    stamp=1_700_000_000_000,
    pid=1,
    cause="module Net.b",
):
    """Each step computes for 2 ms and `slow_us`, and then reduces for 500 µs and `wait_us`."""
    lines, length = [], 2500 + slow_us + wait_us
    for number in steps:
        at = number * length
        done = at + 2000 + slow_us
        lines += [f"{at}..{at + length} ProfilerStep#{number}"]
        lines += [f"{at}..{at + 10} module Net.a", f"{at + 1}..{at + 2} launch 1000@{at}"]
        lines += [
            f"{at + 10}..{at + 20} {cause}",
            f"{at + 11}..{at + 12} launch {1000 + slow_us}@{at + 1000}",
        ]
        lines += [f"{at + 20}..{at + 30} accumulate"]
        lines += [f"{at + 21}..{at + 22} launch {600 + wait_us}@{done - 100} ncclKernel_AllReduce"]
    path = folder / f"rank{rank}_host_{pid}.{stamp}.pt.trace.json"
    return write_trace(
        path, events_of("\n".join(lines)), distributedInfo={"rank": rank, "world_size": ranks}
    )


def write_job(folder, late=2, by_us=3000, **options):
    for rank in range(4):
        write_rank(folder, rank, *((by_us, 0) if rank == late else (0, by_us)), **options)
    return folder
