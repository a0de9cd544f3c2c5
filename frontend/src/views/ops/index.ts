import { FILTER_KEYS, TABLE_KEYS, type ViewDefinition } from "../../shared/definition";
import { OperatorsView } from "./OperatorsView";

export const opsView: ViewDefinition = {
  title: "Operators",
  Component: OperatorsView,
  needsTimes: true,
  lacksCriticalTime: true,
  isAlwaysAsRecorded: true,
  keys: [...TABLE_KEYS, ...FILTER_KEYS],
};
