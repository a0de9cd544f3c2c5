import { FILTER_KEYS, TABLE_KEYS, type ViewDefinition, ZOOM_KEYS } from "../../shared/definition";
import { MemoryView } from "./MemoryView";

export const memoryView: ViewDefinition = {
  title: "Memory",
  Component: MemoryView,
  isAlwaysAsRecorded: true,
  keys: [...TABLE_KEYS, ...FILTER_KEYS, ...ZOOM_KEYS, [[",", "."], "An earlier or later moment"]],
};
