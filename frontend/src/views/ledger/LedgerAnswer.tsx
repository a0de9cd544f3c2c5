import type { Ledger } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { InlineFailure } from "../../shared/components/InlineFailure";
import { Notes } from "../../shared/components/Notes";
import type { Fetched } from "../../shared/state/useRequest";
import { tableCsv } from "../../shared/table/csv";
import { ExportButton, type Source } from "../../shared/table/ExportButton";
import { DeviceMemory } from "./DeviceMemory";
import { JobFindings } from "./JobFindings";
import { kindColumns } from "./kinds";
import { KindsOfTime } from "./KindsOfTime";
import { StepTimes } from "./StepTimes";
import { WithCommand } from "./WithCommand";

interface Props {
  request: Fetched<Ledger | undefined>;
  source: Source;
}

export function LedgerAnswer({ request, source }: Props) {
  // A running job's ledger is fetched every few seconds. What is on screen must not fade
  // meanwhile, nor give way to a failure, which would lose the reader's place.
  const steady = request.data ? { ...request, isLoading: false, error: undefined } : request;
  return (
    <Await request={steady}>
      {(ledger) => (
        <div class="ledger" role="region" aria-label="Ledger" tabIndex={0}>
          <header>
            <p class="verdict">
              <span>
                <WithCommand text={ledger.sentence_pieces} />
              </span>
            </p>
            <ExportButton
              name="ledger"
              source={source}
              csv={() => tableCsv(ledger.kinds, kindColumns(ledger))}
            />
          </header>
          <Notes notes={ledger.notes} />
          {request.error && (
            <p class="outdated">
              These figures could not be updated. <InlineFailure request={request} />
            </p>
          )}
          <div class="columns">
            <KindsOfTime ledger={ledger} />
            <StepTimes ledger={ledger} />
            <JobFindings findings={ledger.findings} />
            {ledger.device_memory.length > 0 && <DeviceMemory ledger={ledger} />}
          </div>
        </div>
      )}
    </Await>
  );
}
