import type { Grouping, OperatorRow, Operators, WorkClock } from "../../generated/wire";
import { capitalised, shapesText } from "../../shared/format";
import { perStep } from "../../shared/perStep";
import {
  callsColumn,
  nameColumn,
  shareColumn,
  type TableColumn,
  textColumn,
  timeColumn,
} from "../../shared/table/columns";
import type { Totals } from "../../shared/table/csv";
import { runsOnDevice } from "../../shared/kinds";

export const GROUPING_TITLES: [Grouping, string][] = [
  ["name", "Name"],
  ["shape", "Input shapes"],
  ["module", "Module"],
  ["site", "Call site"],
];

export function groupText(row: OperatorRow): string | null {
  return row.module ?? row.site ?? shapesText(row.shapes);
}

export function operatorColumns(result: Operators): TableColumn<OperatorRow>[] {
  const { group_by, steps, total } = result;
  const title = GROUPING_TITLES.find(([grouping]) => grouping === group_by)![1];
  const groupId = group_by === "shape" ? "shapes" : group_by;
  return [
    nameColumn("Name"),
    ...(group_by === "name" ? [] : [textColumn([groupId, title, title], groupText)]),
    callsColumn(steps.length),
    ...(total.device_us === null ? [] : clockColumns(result, "device")),
    ...clockColumns(result, "host"),
  ];
}

export function operatorTotals({ steps, total }: Operators): Totals {
  return {
    host_self_us_per_step: perStep(total.host_us, steps.length),
    device_self_us_per_step: perStep(total.device_us, steps.length),
  };
}

const SELF_DEFINITIONS: Record<WorkClock, string> = {
  host: "Host time per step, without the calls inside it.",
  device: "Time per step of the device work that it launched itself.",
};

function clockColumns({ steps, total }: Operators, clock: WorkClock): TableColumn<OperatorRow>[] {
  const isTimed = (row: OperatorRow) => clock === "device" || !runsOnDevice(row.kind);
  const selfUs = (row: OperatorRow) => (isTimed(row) ? row[`${clock}_self_us`] : null);
  const totalUs = (row: OperatorRow) => (isTimed(row) ? row[`${clock}_us`] : null);
  const perCallUs = (row: OperatorRow) => {
    const us = totalUs(row);
    return us === null ? null : us / row.calls;
  };
  const name = capitalised(clock);
  const wholeUs = total[`${clock}_us`]!;
  const asShare = `as a share of the self ${clock} time total.`;
  return [
    timeColumn([`${clock}_self_us_per_step`, `Self ${clock}`, SELF_DEFINITIONS[clock]], (row) =>
      perStep(selfUs(row), steps.length),
    ),
    shareColumn(
      [`${clock}_self_percent`, `Self ${clock} %`, `Self time ${asShare}`],
      selfUs,
      wholeUs,
    ),
    timeColumn(
      [
        `${clock}_us_per_step`,
        `${name} total`,
        `${name} time per step, with the calls inside it. A call inside another of the same name counts twice.`,
      ],
      (row) => perStep(totalUs(row), steps.length),
    ),
    shareColumn([`${clock}_percent`, `${name} %`, `Total time ${asShare}`], totalUs, wholeUs),
    timeColumn(
      [`${clock}_us_per_call`, `${name}/call`, `Total ${clock} time of an average call.`],
      perCallUs,
    ),
  ];
}
