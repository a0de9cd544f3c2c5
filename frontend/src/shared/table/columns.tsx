/** Makers of the columns that several tables have. */

import type { ComponentChildren } from "preact";
import type { PhaseName } from "../../generated/wire";
import { Quantity } from "../components/Quantity";
import { duration, meanCalls, percentage, printable, size } from "../format";
import type { Field, NamedRow } from "./rows";

export interface TableColumn<Row> extends Field<Row> {
  title: string;
  definition: string;
  show: (row: Row) => ComponentChildren;
  isText?: boolean;
}

export function nameColumn<Row extends NamedRow>(title: string): TableColumn<Row> {
  return {
    id: "name",
    title,
    definition: "Long names are shortened. Open a row to see its name whole.",
    value: (row) => row.name,
    show: (row) => printable(row.short_name),
    isText: true,
  };
}

type Heading = readonly [id: string, title: string, definition: string];

type NumberOf<Row> = (row: Row) => number | null;

/** Null leaves the cell empty. */
function numberColumn(show: (value: number) => ComponentChildren) {
  return <Row,>([id, title, definition]: Heading, value: NumberOf<Row>): TableColumn<Row> => ({
    id,
    title,
    definition,
    value,
    show: (row) => value(row) !== null && show(value(row)!),
  });
}

export const timeColumn = numberColumn((us) => <Quantity amount={duration(us)} />);
export const sizeColumn = numberColumn((bytes) => (
  <span class="size">
    <Quantity amount={size(bytes)} />
  </span>
));
export const rateColumn = numberColumn((rate) => Number(rate.toPrecision(3)));
export const countColumn = numberColumn(meanCalls);

export function phaseColumn<Row>(phase: (row: Row) => PhaseName | null): TableColumn<Row> {
  return {
    id: "phase",
    title: "Phase",
    definition: "Outside rows such as the optimizer have none.",
    value: phase,
    show: (row) => phase(row) && <span class={`swatch ${phase(row)}`}>{phase(row)}</span>,
    isText: true,
  };
}

/** Each row's part of one whole, as a percentage. */
export function shareColumn<Row>(
  [id, title, definition]: Heading,
  part: NumberOf<Row>,
  whole: number,
): TableColumn<Row> {
  const value = (row: Row) => {
    const amount = part(row);
    if (amount === null) return null;
    return whole === 0 ? 0 : (100 * amount) / whole;
  };
  const show = (row: Row) =>
    value(row) !== null && (
      <span class="meter" style={{ "--share": Math.min(value(row)!, 100) / 100 }}>
        {percentage(part(row)!, whole)}
      </span>
    );
  return { id, title, definition, value, show };
}

export function callsColumn<Row extends { calls: number }>(steps: number): TableColumn<Row> {
  return countColumn(["calls_per_step", "Calls", "Calls per step."], (row) => row.calls / steps);
}

/** Text that does not fit is cut at its end. A path is cut at its start, which says less. */
export function textColumn<Row>(
  [id, title, definition]: Heading,
  value: (row: Row) => string | null,
): TableColumn<Row> {
  const show = (row: Row) => (
    <span
      class={["module", "modules", "site"].includes(id) ? "clipped path" : "clipped"}
      title={printable(value(row) ?? "")}
    >
      <bdi>{printable(value(row) ?? "")}</bdi>
    </span>
  );
  return { id, title, definition, value, show, isText: true };
}
