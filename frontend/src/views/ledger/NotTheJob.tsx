import type { Ledger } from "../../generated/wire";
import { Icon } from "../../shared/components/Icon";
import { ShowLink } from "../../shared/components/ShowLink";
import { WithCommands } from "./WithCommands";

/** Warns, above the other views, that the recorded steps do not stand for the job. */
export function NotTheJob({ ledger }: { ledger: Ledger | undefined }) {
  if (ledger?.stands_for_the_job !== false) return null;
  return (
    <p class="not-the-job">
      <Icon name="info" />
      <span>
        <WithCommands text={ledger.sentence} />{" "}
        <ShowLink target={{ view: "ledger" }}>Show the ledger</ShowLink>
      </span>
    </p>
  );
}
