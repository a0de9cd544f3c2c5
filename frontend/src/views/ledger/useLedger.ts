import { fetchLedger } from "../../api/client";
import type { Ledger, ListedLedger } from "../../generated/wire";
import { type Fetched, useRequest } from "../../shared/state/useRequest";

/** Fetches the ledger again whenever the listing says that its file has changed. */
export function useLedger(listed: ListedLedger | undefined): Fetched<Ledger | undefined> {
  const request = useRequest(
    async (signal) => listed && { id: listed.id, ledger: await fetchLedger(listed.id, signal) },
    [listed?.id, listed?.version],
  );
  // While another ledger loads, the request still holds the previous one.
  return { ...request, data: request.data?.id === listed?.id ? request.data?.ledger : undefined };
}
