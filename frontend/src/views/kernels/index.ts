import { FILTER_KEYS, TABLE_KEYS, type ViewDefinition } from "../../shared/definition";
import { KernelsView } from "./KernelsView";

export const kernelsView: ViewDefinition = {
  title: "Kernels",
  Component: KernelsView,
  needsTimes: true,
  isAlwaysAsRecorded: true,
  keys: [...TABLE_KEYS, ...FILTER_KEYS],
};
