/** Everything the user has chosen. It maps to and from TensorBoard's URL. */

import type { Clock } from "../api/types";
import type { Arrangement } from "../logic/arrange";
import { type Expansion, expansionFromText, expansionToText } from "../logic/expansion";
import { FIGURES } from "../logic/nodes";

export interface View extends Arrangement {
  /** Empty follows the newest. */
  recording: string;
  /** Empty means all. */
  steps: string;
  /** Null means device time where it was recorded. */
  clock: Clock | null;
  expansion: Expansion;
  /** These two are kept apart, so that leaving a search or the classes brings the tree back as it was. */
  searchExpansion: Expansion;
  classExpansion: Expansion;
  selected: string;
}

export type Update = (changes: Partial<View>) => void;

const PREFIX = "p.modtime.";

export function viewFromHash(hash: string): View {
  const parameters = new URLSearchParams(hash.replace(/^#/, ""));
  const get = (name: string) => parameters.get(PREFIX + name) ?? "";
  const by = FIGURES.find((figure) => figure === get("sort"));
  return {
    recording: get("recording"),
    steps: get("steps"),
    clock: (["host", "device"] as const).find((clock) => clock === get("clock")) ?? null,
    sort: by ? { by, ascending: get("order") === "ascending" } : null,
    search: get("search"),
    focus: get("focus"),
    byClass: get("group") === "class",
    fold: get("fold") === "1",
    expansion: expansionFromText(get("open")),
    searchExpansion: expansionFromText(get("searchOpen")),
    classExpansion: expansionFromText(get("classOpen")),
    selected: get("selected"),
  };
}

/** Keeps the parts of `hash` that belong to TensorBoard and other plugins. */
export function hashWithView(hash: string, view: View): string {
  const values = {
    recording: view.recording,
    steps: view.steps,
    clock: view.clock,
    sort: view.sort?.by,
    order: view.sort?.ascending && "ascending",
    search: view.search,
    focus: view.focus,
    group: view.byClass && "class",
    fold: view.fold && "1",
    open: expansionToText(view.expansion),
    searchOpen: expansionToText(view.searchExpansion),
    classOpen: expansionToText(view.classExpansion),
    selected: view.selected,
  };
  const theirs = (hash.slice(1) || "modtime").split("&").filter((it) => !it.startsWith(PREFIX));
  const ours = Object.entries(values).flatMap(([name, value]) =>
    value
      ? [new URLSearchParams({ [PREFIX + name]: value }).toString().replaceAll("+", "%20")]
      : [],
  );
  return `#${[...theirs, ...ours].join("&")}`;
}
