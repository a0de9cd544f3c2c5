/** What a view tells the app about itself. */

import type { ComponentChildren } from "preact";
import type { ViewContext } from "./state/useResult";

export interface ViewDefinition<Props = { context: ViewContext }> {
  title: string;
  Component: (props: Props) => ComponentChildren;
  /** For the help dialog. */
  keys: KeyHelp;
  /** The columns that the help dialog explains. */
  glossary?: { title: string; definition: string }[];
  /** The view shows nothing but times, so a notice replaces it for a module that has none. */
  needsTimes?: boolean;
  /** These two hide the controls that have no effect on the view. */
  ignoresSelection?: boolean;
  ignoresPhase?: boolean;
  /** It is not about the recording, so the steps, range, clock and "as recorded" are hidden too. */
  isOfWholeJob?: boolean;
  /** While the view is open, the default clock stands in for the critical one. */
  lacksCriticalTime?: boolean;
  /** The profiler's own cost is never taken off its times. */
  isAlwaysAsRecorded?: boolean;
}

export type KeyHelp = [keys: string[], action: string][];

export const TABLE_KEYS: KeyHelp = [
  [["↑", "↓"], "Previous or next row"],
  [["Enter"], "Show the row's whole name and links"],
  [["x"], "Export CSV"],
];

export const FILTER_KEYS: KeyHelp = [[["/"], "Filter by name"]];

export const ZOOM_KEYS: KeyHelp = [
  [["+", "-"], "Zoom in or out"],
  [["←", "→"], "Pan"],
  [["0"], "Fit the steps"],
];
