import { isReport } from "../../api/report";
import type {
  BlamedRow,
  Comparison,
  ModuleTree,
  Breakdown,
  PeakChange,
} from "../../generated/wire";
import { ShowLink } from "../../shared/components/ShowLink";
import { targetOfPlace } from "../../shared/critical/place";
import { capitalised, printable, signedTime, sizeText, timeText } from "../../shared/format";
import type { ViewContext } from "../../shared/state/useResult";
import { onComparedRank } from "./comparedRank";
import { Count } from "./Count";
import { Delta, intervalText, signedPercent } from "./Delta";

const MOST_CAUSES = 5;

interface Props {
  diff: Comparison;
  /** The diff itself, or its folded rows. */
  breakdown: Breakdown;
  context: ViewContext;
}

export function Headline({ diff, breakdown, context }: Props) {
  const { causes } = breakdown;
  const hidden = causes.slice(MOST_CAUSES);
  const restUs = hidden.reduce((sum, cause) => sum + cause.self.change_us, breakdown.rest_us);
  return (
    <section class="headline" aria-label="What changed">
      {isReport && <p class="hint">Compared with {printable(diff.base.path)}</p>}
      <div class="measures">
        {diff.headline.map(({ title, change, verdict }) => (
          <p key={title}>
            <span class="hint">{title}</span> {timeText(change.base_us!)} →{" "}
            <b>{timeText(change.new_us!)}</b> <Delta change={change} withPercent />{" "}
            <span class="hint">
              {verdict}
              {diff.has_enough_steps && ` (interval ${intervalText(change)})`}
            </span>
          </p>
        ))}
        {diff.memory && <Peak peak={diff.memory} />}
      </div>
      {diff.on_recomputation.map((sentence) => (
        <p key={sentence}>{printable(sentence)}</p>
      ))}
      {context.clock === "critical" && diff.clock !== "critical" && (
        <p class="hint">The base has no critical time, so {diff.clock} time is compared.</p>
      )}
      {diff.has_enough_steps && diff.has_modules && !causes.length && (
        <p>No module's own {diff.clock} time changed by more than the noise.</p>
      )}
      <ol>
        {causes.slice(0, MOST_CAUSES).map((cause, index) => (
          <CauseLine key={index} cause={cause} diff={diff} tree={context.tree} />
        ))}
      </ol>
      {causes.length > 0 && <p class="hint">Everything else: {signedTime(restUs)}</p>}
      {hidden.length > 0 && <p class="hint">And {hidden.length} more: sort the table by Self.</p>}
    </section>
  );
}

function Peak({ peak }: { peak: PeakChange }) {
  const change = peak.new_bytes - peak.base_bytes;
  return (
    <p>
      <span class="hint">Peak memory on {printable(peak.device)}</span> {sizeText(peak.base_bytes)}{" "}
      → <b>{sizeText(peak.new_bytes)}</b>{" "}
      {change !== 0 && (
        <span class={change > 0 ? "slower" : "faster"}>
          {change > 0 ? "+" : "−"}
          {sizeText(Math.abs(change))}
          {peak.base_bytes > 0 && ` (${signedPercent((100 * change) / peak.base_bytes)})`}
        </span>
      )}
    </p>
  );
}

function CauseLine({
  cause,
  diff,
  tree,
}: {
  cause: BlamedRow;
  diff: Comparison;
  tree: ModuleTree;
}) {
  const { module, status, phase, operators, place, count } = cause;
  const link = (text: string) =>
    place && (
      <ShowLink target={{ ...targetOfPlace(tree, place), ...onComparedRank(diff) }}>
        {text}
      </ShowLink>
    );
  const parts = operators.map(
    (operator) => `${operator.short_name} ${signedTime(operator.change_us)}`,
  );
  return (
    <li>
      <Delta change={cause.self} withPercent />
      <span>
        {/* No one row of the tree holds the amount of a fold. */}
        {(count === 1 && link(printable(module))) || printable(module)}
        <Count count={count} /> {count > 1 && link("Show the first")}{" "}
        <span class="hint" title={printable(operators.map((operator) => operator.name).join(", "))}>
          {"· "}
          {cause.is_sure ? capitalised(status) : "May be noise"}
          {phase && `, mostly in ${phase}`}
          {parts.length > 0 && `. Over all phases: ${printable(parts.join(", "))}`}
        </span>
      </span>
    </li>
  );
}
