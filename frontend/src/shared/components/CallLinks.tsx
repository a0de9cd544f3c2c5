import type { CallSpan, ListedKind } from "../../generated/wire";
import type { Target } from "../state/targets";
import { ShowLink } from "./ShowLink";

interface Props {
  name: string;
  kind: ListedKind;
  /** For a row that has only some calls of its name: one of them. */
  example?: CallSpan;
}

/** From a row that adds up calls to the calls themselves. */
export function CallLinks({ name, kind, example }: Props) {
  const inTimeline: Target = example
    ? { view: "timeline", span: [example.start_us, example.end_us], call: example.call }
    : { view: "timeline", name };
  return (
    <>
      <ShowLink target={{ view: "calls", name, kind }}>
        {example ? "List all calls of this name" : "List its calls"}
      </ShowLink>
      <ShowLink target={inTimeline}>Show in the timeline</ShowLink>
    </>
  );
}
