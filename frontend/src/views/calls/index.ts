import { FILTER_KEYS, TABLE_KEYS, type ViewDefinition } from "../../shared/definition";
import { CallsView } from "./CallsView";

export const callsView: ViewDefinition = {
  title: "Calls",
  Component: CallsView,
  needsTimes: true,
  isAlwaysAsRecorded: true,
  keys: [...TABLE_KEYS, ...FILTER_KEYS, [[",", "."], "Previous or next page"]],
};
