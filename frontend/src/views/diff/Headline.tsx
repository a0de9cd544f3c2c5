import { isReport } from "../../api/report";
import type { BlamedRow, Comparison, ModuleTree } from "../../generated/wire";
import { ShowLink } from "../../shared/components/ShowLink";
import { targetOfPlace } from "../../shared/critical/place";
import { capitalised, printable, signedTime, timeText } from "../../shared/format";
import type { ViewContext } from "../../shared/state/useResult";
import { Delta, intervalText } from "./Delta";

const MOST_CAUSES = 5;

export function Headline({ diff, context }: { diff: Comparison; context: ViewContext }) {
  const hidden = diff.causes.slice(MOST_CAUSES);
  const restUs = hidden.reduce((sum, cause) => sum + cause.self.change_us, diff.rest_us);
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
      </div>
      {context.clock === "critical" && diff.clock !== "critical" && (
        <p class="hint">The base has no critical time, so {diff.clock} time is compared.</p>
      )}
      {diff.has_enough_steps && diff.has_modules && !diff.causes.length && (
        <p>No module's own {diff.clock} time changed by more than the noise.</p>
      )}
      <ol>
        {diff.causes.slice(0, MOST_CAUSES).map((cause, index) => (
          <CauseLine key={index} cause={cause} tree={context.tree} />
        ))}
      </ol>
      {diff.causes.length > 0 && <p class="hint">Everything else: {signedTime(restUs)}</p>}
      {hidden.length > 0 && <p class="hint">And {hidden.length} more: sort the table by Self.</p>}
    </section>
  );
}

function CauseLine({ cause, tree }: { cause: BlamedRow; tree: ModuleTree }) {
  const { module, status, phase, operators, place } = cause;
  const parts = operators.map(
    (operator) => `${operator.short_name} ${signedTime(operator.change_us)}`,
  );
  return (
    <li>
      <Delta change={cause.self} withPercent />
      <span>
        {place ? (
          <ShowLink target={targetOfPlace(tree, place)}>{printable(module)}</ShowLink>
        ) : (
          printable(module)
        )}{" "}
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
