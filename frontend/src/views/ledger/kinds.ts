/** The kinds of time, and the columns of their table. */

import type { KindOfTime, Ledger, TimeKind } from "../../generated/wire";
import { shareColumn, type TableColumn, timeColumn } from "../../shared/table/columns";

/** The titles are the terminal's. A colour is a class of `base.css`. */
export const KINDS: Record<TimeKind, { title: string; colour: string; definition: string }> = {
  startup: {
    title: "Start-up",
    colour: "before_recording",
    definition: "Everything before the model is first called.",
  },
  training: { title: "Training", colour: "forward", definition: "Steps that update parameters." },
  inference: {
    title: "Inference",
    colour: "communication",
    definition: "Calls without gradients, and the time between them: evaluation or rollouts.",
  },
  data: {
    title: "Data",
    colour: "data",
    definition: "Waiting for a DataLoader, and for its workers to start.",
  },
  saving: { title: "Saving", colour: "optimizer", definition: "Writing checkpoints." },
  profiler: {
    title: "Profiler's pauses",
    colour: "compute",
    definition: "The time that modtime itself took to measure and to write.",
  },
  other: { title: "Other", colour: "other", definition: "The rest." },
};

/** `job_us` leaves these out. */
const NOT_OF_THE_JOB: TimeKind[] = ["startup", "profiler"];

export function kindColumns({ elapsed_us, job_us }: Ledger): TableColumn<KindOfTime>[] {
  const timeUs = (kind: KindOfTime) => kind.time_us;
  return [
    {
      id: "name",
      title: "Kind",
      definition: "Each instant of the process has one kind.",
      value: (kind) => kind.name,
      show: (kind) => KINDS[kind.name].title,
    },
    timeColumn(["time_us", "Time", "In the whole job, on the host's clock."], timeUs),
    shareColumn(["percent_of_all", "Of all", "Share of the elapsed time."], timeUs, elapsed_us),
    shareColumn(
      [
        "percent_after_startup",
        "After start-up",
        "Share of the time without start-up and the profiler's pauses.",
      ],
      (kind) => (NOT_OF_THE_JOB.includes(kind.name) ? null : kind.time_us),
      job_us,
    ),
  ];
}
