import type { CallList, CallRow } from "../../generated/wire";
import { printable, shapesText } from "../../shared/format";
import {
  nameColumn,
  phaseColumn,
  type TableColumn,
  textColumn,
  timeColumn,
} from "../../shared/table/columns";
import { runsOnDevice } from "../../shared/kinds";

export function callColumns({ calls }: CallList, hasDevice: boolean): TableColumn<CallRow>[] {
  const onHost = (field: "host_us" | "host_self_us") => (row: CallRow) =>
    runsOnDevice(row.kind) ? null : row[field];
  const plain = (
    id: "step" | "thread",
    title: string,
    definition: string,
  ): TableColumn<CallRow> => ({
    id,
    title,
    definition,
    value: (row) => row[id],
    show: (row) => printable(String(row[id])),
  });
  const onDevice: TableColumn<CallRow>[] = [
    timeColumn(
      ["device_us", "Device", "Device work from it and the calls inside it."],
      (row) => row.device_us,
    ),
    timeColumn(
      ["device_self_us", "Self device", "Device work that it launched itself."],
      (row) => row.device_self_us,
    ),
  ];
  const shapes = textColumn<CallRow>(
    ["shapes", "Input shapes", "Of the inputs that are tensors."],
    (row) => shapesText(row.shapes),
  );
  return [
    nameColumn("Name"),
    textColumn(
      ["module", "Module", "The module or outside row that owns it."],
      (row) => row.module,
    ),
    phaseColumn((row) => row.phase),
    plain("step", "Step", "The profiler's step."),
    plain("thread", "Thread", "The host thread, or the device stream."),
    {
      id: "start_us",
      title: "Start",
      definition: "From the trace's first event.",
      value: (row) => row.start_us,
      show: (row) => `${(row.start_us / 1000).toFixed(3)} ms`,
    },
    timeColumn(["host_us", "Host", "Host time with the calls inside it."], onHost("host_us")),
    timeColumn(["host_self_us", "Self host", "Host time without them."], onHost("host_self_us")),
    ...(hasDevice ? onDevice : []),
    ...(calls.some((row) => row.shapes) ? [shapes] : []),
  ];
}
