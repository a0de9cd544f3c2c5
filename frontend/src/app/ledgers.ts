/** Which ledgers cannot be reached through a recording. */

import type { ListedLedger, RecordingList } from "../generated/wire";

/** The newest first. */
export function ledgersWithoutRecording({ ledgers, recordings }: RecordingList): ListedLedger[] {
  const recorded = new Set(recordings.map(({ ledger }) => ledger));
  return ledgers.filter(({ id }) => !recorded.has(id)).sort((a, b) => b.began_ms - a.began_ms);
}

/** The ledger that fills the tab: the chosen one, or the newest while nothing is recorded. */
export function ledgerByItself(listing: RecordingList, chosen: string): ListedLedger | undefined {
  const newest = listing.recordings.length ? undefined : ledgersWithoutRecording(listing)[0];
  return listing.ledgers.find(({ id }) => id === chosen) ?? newest;
}
