"""Synthetic ranks whose host waits for the device in each step. Their device events are made up."""

import json

from support.synthetic import events_of, write_trace

TRANSFER_US, REST_US = 1000, 120  # a step takes these, and the longest `Net` of any rank


def write_synced_job(folder, by_step, ranks=None, syncs_every=1, late_us=(), **metadata):
    """`by_step` has each rank's milliseconds in `Net`, which runs in the range `work`.

    `late_us` is by how much each rank begins to record after the first.
    """
    count = len(by_step[0])
    now = [dict(enumerate(late_us)).get(rank, 0) for rank in range(count)]
    lines = [[] for _ in now]
    for number, times_ms in enumerate(by_step):
        done = [at + 100 + 1000 * ms for at, ms in zip(now, times_ms, strict=True)]
        syncs = (number + 1) % syncs_every == 0
        for rank, at in enumerate(now):
            end = max(done) + TRANSFER_US if syncs else done[rank]
            lines[rank] += [
                f"{at}..{end + 20} ProfilerStep#{number}",
                f"{at + 5}..{at + 65} work",
                f"{at + 10}..{at + 60} module Net",
                f"{at + 15}..{at + 55} aten::mm",
                f"{at + 20}..{at + 30} launch {1000 * times_ms[rank]}@{at + 100} gemm",
                f"{at + 95}..{end + 5} runtime cudaDeviceSynchronize",
            ]
            if syncs:
                kernel = f"{end - done[rank]}@{done[rank]} ncclKernel_AllReduce"
                lines[rank].append(f"{at + 75}..{at + 85} launch {kernel}")
            now[rank] = end + 20
    for rank, own in enumerate(lines):
        place = {"rank": rank, "world_size": ranks or count}
        path = folder / f"rank{rank}_host_1.1.pt.trace.json"
        write_trace(path, events_of("\n".join(own)), distributedInfo=place, **metadata)
    return folder


def edit_events(folder, edit):
    """`edit` gets each rank with each of its events, and changes the event."""
    for path in folder.glob("rank*.pt.trace.json"):
        trace = json.loads(path.read_text())
        for event in trace["traceEvents"]:
            edit(trace["distributedInfo"]["rank"], event)
        path.write_text(json.dumps(trace))
    return folder
