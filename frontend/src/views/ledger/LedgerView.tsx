import type { ViewContext } from "../../shared/state/useResult";
import { LedgerAnswer } from "./LedgerAnswer";

export function LedgerView({ context: { recording, ledger } }: { context: ViewContext }) {
  if (recording.ledger) return <LedgerAnswer request={ledger} source={recording} />;
  return (
    <div class="notice">
      <h2>This recording has no ledger</h2>
      <p>
        A ledger accounts for a job's whole time, and not only for the recorded steps. To get one,
        start your script with <code class="command">modtime run</code>.
      </p>
    </div>
  );
}
