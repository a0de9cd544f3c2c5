import { TABLE_KEYS, type ViewDefinition } from "../../shared/definition";
import { RooflineView } from "./RooflineView";

export const rooflineView: ViewDefinition = {
  title: "Roofline",
  Component: RooflineView,
  needsTimes: true,
  keys: TABLE_KEYS,
};
