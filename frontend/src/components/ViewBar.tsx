import { isReport } from "../api/report";
import type { Phase } from "../api/types";
import { capitalised, printable } from "../logic/format";
import type { Context } from "../state/useResult";
import type { Page } from "../state/view";
import { Button } from "./Button";
import { Icon } from "./Icon";

const TITLES: Record<Page, string> = {
  tree: "Tree",
  overview: "Overview",
  ops: "Operators",
  kernels: "Kernels",
  calls: "Calls",
  memory: "Memory",
  flame: "Flame graph",
  timeline: "Timeline",
  diff: "Diff",
  ranks: "Ranks",
};

interface Props {
  context: Context;
  pages: readonly Page[];
  phases: (Phase | null)[];
  onHelp: () => void;
}

/** The views, and the module and phase that all of them are about. */
export function ViewBar({ context: { view, update, selected }, pages, phases, onHelp }: Props) {
  return (
    <div class="view-bar">
      <nav aria-label="Views">
        {pages.map((page) => (
          <button
            key={page}
            type="button"
            aria-current={page === view.page ? "page" : undefined}
            onClick={() => update({ page })}
          >
            {TITLES[page]}
          </button>
        ))}
      </nav>
      {view.page !== "tree" && <h1 class="unseen">{TITLES[view.page]}</h1>}
      <div class="subject">
        {selected && view.page !== "diff" && (
          <span class="chip">
            <span>
              <bdi>{printable(selected.path)}</bdi>
            </span>
            <button
              type="button"
              aria-label="Clear the selection"
              title={`Clear the selection: ${printable(selected.path)}`}
              onClick={() => update({ selected: "" })}
            >
              <Icon name="close" />
            </button>
          </span>
        )}
      </div>
      <select
        aria-label="Phase"
        hidden={isReport || view.page === "diff" || view.page === "ranks"}
        title="Phase (p)"
        class={view.phase ? "is-set" : ""}
        value={view.phase ?? ""}
        onChange={(event) => update({ phase: phases[event.currentTarget.selectedIndex] })}
      >
        {phases.map((phase) => (
          <option key={phase} value={phase ?? ""}>
            {phase ? capitalised(phase) : "All phases"}
          </option>
        ))}
      </select>
      <Button label="Help" icon="info" shortcut="?" onClick={onHelp} />
    </div>
  );
}
