import type { ViewDefinition } from "../../shared/definition";
import { RanksView } from "./RanksView";

export const ranksView: ViewDefinition = {
  title: "Ranks",
  Component: RanksView,
  ignoresPhase: true,
  lacksCriticalTime: true,
  isAlwaysAsRecorded: true,
  keys: [],
};
