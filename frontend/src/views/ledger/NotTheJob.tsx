import type { Ledger } from "../../generated/wire";
import { Icon } from "../../shared/components/Icon";
import { ShowLink } from "../../shared/components/ShowLink";
import { WithCommand } from "./WithCommand";

interface Props {
  ledger: Ledger | undefined;
  /** Of the open recording. */
  firstStep: number | undefined;
}

/** Warns, above the other views, that the recorded steps do not stand for the job. */
export function NotTheJob({ ledger, firstStep }: Props) {
  const caveat = ledger?.caveats.find(({ first_step }) => first_step === firstStep);
  if (!caveat) return null;
  return (
    <p class="not-the-job">
      <Icon name="info" />
      <span>
        <WithCommand text={caveat.sentence_pieces} />{" "}
        <ShowLink target={{ view: "ledger" }}>Show the ledger</ShowLink>
      </span>
    </p>
  );
}
