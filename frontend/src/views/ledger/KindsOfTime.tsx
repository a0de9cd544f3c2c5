import type { Ledger } from "../../generated/wire";
import { PhaseBar } from "../../shared/charts/PhaseBar";
import { Quantity } from "../../shared/components/Quantity";
import { dateText, duration } from "../../shared/format";
import { kindColumns, KINDS } from "./kinds";

export function KindsOfTime({ ledger }: { ledger: Ledger }) {
  const columns = kindColumns(ledger);
  const segments = ledger.kinds.map(({ name, time_us }) => ({
    label: name,
    colour: KINDS[name].colour,
    us: time_us,
  }));
  return (
    <section>
      <h2>
        Where the time went{" "}
        {ledger.state === "running" && (
          <span class="hint">until {dateText(ledger.written_ms)}</span>
        )}
      </h2>
      <PhaseBar segments={segments} wholeUs={ledger.elapsed_us} />
      <table class="kinds-of-time" aria-label="Kinds of time">
        <thead>
          <tr>
            {columns.map(({ id, title, definition }) => (
              <th key={id} title={definition}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {ledger.kinds.map((kind) => {
            const { title, colour, definition } = KINDS[kind.name];
            return (
              <tr key={kind.name}>
                <th scope="row" class={`swatch ${colour}`} title={definition}>
                  {title}
                </th>
                {columns.slice(1).map(({ id, show }) => (
                  <td key={id}>{show(kind)}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Elapsed</th>
            <td>
              <Quantity amount={duration(ledger.elapsed_us)} />
            </td>
            <td colSpan={2} />
          </tr>
        </tfoot>
      </table>
    </section>
  );
}
