import { useKeys } from "./tensorboard";
import { closeTooltip } from "./tooltips";

/** These use the up and down arrows themselves. In any other pane with the focus, they scroll. */
const STEERED_BY_ARROWS = ".table, [role=treegrid], [role=application]";

/** Single keys, unless the user is typing or something in front has taken them. */
export function useShortcuts(shortcuts: Record<string, (event: KeyboardEvent) => unknown>): void {
  useKeys((event) => {
    if (isTaken(event)) return;
    const action = event.key === "Escape" && closeTooltip() ? () => {} : shortcuts[event.key];
    if (!action) return;
    event.preventDefault();
    action(event);
  });
}

function isTaken(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return true;
  if (target.closest("input:not([role=switch]), select, dialog")) return true;
  if (document.querySelector(":popover-open, dialog[open]")) return true;
  if (event.key === "Enter") return target.closest("button, a, summary, [role=tab]") !== null;
  if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return false;
  const pane = target.closest(`[tabindex="0"]:not([role=tab]), ${STEERED_BY_ARROWS}`);
  return pane !== null && !pane.matches(STEERED_BY_ARROWS);
}
