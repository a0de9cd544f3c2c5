import { isReport } from "../../api/report";
import type { Finding } from "../../generated/wire";
import { Button } from "../../shared/components/Button";
import { ShowLink } from "../../shared/components/ShowLink";
import { labelOfPlace, targetOfPlace } from "../../shared/critical/place";
import { printable, stepRanges } from "../../shared/format";
import type { ViewContext } from "../../shared/state/useResult";
import { overlapText, worthText } from "./amounts";

interface Props {
  finding: Finding;
  steps: number[];
  context: ViewContext;
}

export function FindingCard({ finding, steps, context }: Props) {
  const { example_us: example, leave_out_steps: slow, place } = finding;
  const worth = worthText(finding, steps.length);
  const rest = steps.filter((step) => !slow.includes(step));
  return (
    <li class="finding">
      <header>
        <h3>{printable(finding.title)}</h3>
        {worth && <strong>{worth}</strong>}
      </header>
      <p>{printable(finding.evidence)}</p>
      <p class="hint">{finding.advice}</p>
      {finding.overlaps.map((overlap) => (
        <p key={overlap.code} class="overlap hint">
          {overlapText(overlap, finding, steps.length)}
        </p>
      ))}
      <footer>
        {slow.length > 0 && !isReport && (
          <Button
            label={`Leave out step ${stepRanges(slow)}`}
            onClick={() => context.update({ steps: stepRanges(rest) })}
          />
        )}
        {example && !isReport && (
          <Button
            label="Show in the timeline"
            onClick={() => context.show({ view: "timeline", span: example })}
          />
        )}
        {place && (
          <ShowLink target={targetOfPlace(context.tree, place)}>
            {printable(labelOfPlace(place))}
          </ShowLink>
        )}
      </footer>
    </li>
  );
}
