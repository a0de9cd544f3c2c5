import type { ViewDefinition } from "../../shared/definition";
import { KINDS } from "./kinds";
import { LedgerView } from "./LedgerView";

export const ledgerView: ViewDefinition = {
  title: "Ledger",
  Component: LedgerView,
  ignoresSelection: true,
  ignoresPhase: true,
  isOfWholeJob: true,
  keys: [
    [["←", "→"], "In a chart: previous or next steps"],
    [["PgUp", "PgDn"], "In a chart: move by a tenth"],
    [["x"], "Export CSV"],
  ],
  glossary: Object.values(KINDS),
};
