import type { Lead } from "../../generated/wire";
import { ShowLink } from "../../shared/components/ShowLink";
import { labelOfPlace } from "../../shared/critical/place";
import { printable, timeText } from "../../shared/format";

/** Where to look when there is no finding. */
export function Leads({ leads, steps }: { leads: Lead[]; steps: number }) {
  if (!leads.length) return null;
  return (
    <div class="leads">
      <p>These rows' own work has the most to gain per step:</p>
      <ol>
        {leads.map(({ name, rows, gain_us, is_at_roof }) => {
          const row = rows[0]!;
          return (
            <li key={row}>
              {rows.length > 1 && `${printable(name)} ×${rows.length}, such as `}
              <ShowLink target={{ view: "tree", row, clock: "critical" }}>
                {printable(labelOfPlace({ row, part: [] }))}
              </ShowLink>
              : at most <b>{timeText(gain_us / steps)}</b>
              {rows.length > 1 && " together"}, {is_at_roof ? "at its roof" : "if it were free"}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
