import { type ViewDefinition, ZOOM_KEYS } from "../../shared/definition";
import { TimelineView } from "./TimelineView";

export const timelineView: ViewDefinition = {
  title: "Timeline",
  Component: TimelineView,
  isAlwaysAsRecorded: true,
  keys: [
    ...ZOOM_KEYS,
    [["/"], "Search by name or module"],
    [["n", "N"], "Next or previous match"],
    [["l"], "From a kernel to its launch, or back"],
    [["c"], "Collapse the tracks"],
    [["h"], "Highlight the critical path"],
  ],
};
