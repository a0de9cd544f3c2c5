import { useMemo } from "preact/hooks";
import type { Verdict } from "../../generated/wire";
import { ShowLink } from "../components/ShowLink";
import { printable } from "../format";
import type { ViewContext } from "../state/useResult";
import { targetOfPlace } from "./place";

interface Props {
  context: ViewContext;
  verdict: Verdict;
  aside: string | undefined;
}

/** What the step mostly waits for, with a link to where. */
export function VerdictLine({ context: { tree }, verdict, aside }: Props) {
  const target = useMemo(() => targetOfPlace(tree, verdict.place), [tree, verdict]);
  return (
    <p class="verdict">
      <span>
        {verdict.before}
        <ShowLink target={target}>{printable(verdict.place_name)}</ShowLink>
        {verdict.after}
      </span>{" "}
      {aside && <small class="hint">{aside}</small>}
    </p>
  );
}
