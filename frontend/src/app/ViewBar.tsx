import { isReport } from "../api/report";
import type { PhaseName } from "../generated/wire";
import { Button } from "../shared/components/Button";
import { Icon } from "../shared/components/Icon";
import { capitalised, printable } from "../shared/format";
import type { TreeNode } from "../shared/nodes/node";
import type { ViewName } from "../shared/state/choices";
import { canSelectRange, selectRange } from "../shared/state/selectRange";
import type { ViewContext } from "../shared/state/useResult";
import { VIEWS } from "./views";

interface Props {
  context: ViewContext;
  offeredViews: readonly ViewName[];
  phases: (PhaseName | null)[];
  /** The tree's selected row. If it is a part, the views are about its owner. */
  row: TreeNode | undefined;
  onHelp: () => void;
}

/** The views, and the module and phase that all of them are about. */
export function ViewBar({
  context: { choices, update, selected },
  offeredViews,
  phases,
  row,
  onHelp,
}: Props) {
  const current = VIEWS[choices.view];
  return (
    <div class="view-bar">
      <nav aria-label="Views">
        {offeredViews.map((name) => (
          <button
            key={name}
            type="button"
            aria-current={name === choices.view ? "page" : undefined}
            onClick={() => update({ view: name })}
          >
            {VIEWS[name].title}
          </button>
        ))}
      </nav>
      {choices.view !== "tree" && <h1 class="unseen">{current.title}</h1>}
      <div class="subject">
        {row &&
          canSelectRange(row, choices) &&
          choices.view !== "tree" &&
          !current.isOfWholeJob && (
            <button
              type="button"
              class="link"
              title={printable(row.label)}
              onClick={() => update(selectRange(row))}
            >
              Only the selected range
            </button>
          )}
        {selected && !current.ignoresSelection && (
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
        hidden={isReport || current.ignoresPhase}
        title="Phase (p)"
        class={choices.phase ? "is-set" : ""}
        value={choices.phase ?? ""}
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
