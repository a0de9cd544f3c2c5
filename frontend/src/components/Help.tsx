import type { Ref } from "preact";
import { COLUMNS } from "../logic/columns";
import { Icon } from "./Icon";

const KEYS: [keys: string[], action: string][] = [
  [["↑", "↓"], "Previous or next row"],
  [["→", "←"], "Open or close; first child or parent"],
  [["Home", "End"], "First or last row"],
  [["*", "-"], "Open or close all below the row"],
  [["e", "c"], "Expand or collapse everything"],
  [["Enter"], "Focus on the row's subtree"],
  [["Backspace"], "Focus one level up"],
  [["/"], "Search by path or class"],
  [["Esc"], "Clear the search, then the focus"],
  [["1", "9"], "Sort by the first to ninth figure"],
  [["0"], "Keep the model's order"],
  [["g"], "Group by class"],
  [["r"], "Fold repeated blocks"],
  [["i"], "Show or hide the details"],
  [["[", "]"], "Previous or next view"],
  [["p"], "Next phase"],
  [["u"], "Clear the selection"],
  [["d"], "Switch between device and host"],
  [["x"], "Export CSV"],
  [[",", "."], "Calls: previous or next page"],
  [["+", "-"], "Timeline: zoom"],
  [["l"], "Timeline: go to the launch or kernel"],
  [["?"], "Show this help"],
];

export function Help({ dialog }: { dialog: Ref<HTMLDialogElement> }) {
  return (
    <dialog ref={dialog} aria-label="Help" closedby="any">
      <form method="dialog">
        <button class="button" aria-label="Close">
          <Icon name="close" />
        </button>
      </form>
      <section>
        <h2>Keys</h2>
        <dl>
          {KEYS.map(([keys, action]) => (
            <div key={action}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </div>
          ))}
        </dl>
      </section>
      <section>
        <h2>Columns</h2>
        <p>
          Each is a mean per step. Device time is the summed duration of kernels, copies and sets.
          Host time is wall time on the CPU.
        </p>
        <dl>
          {COLUMNS.map(({ title, definition }) => (
            <div key={title}>
              <dt>{title}</dt>
              <dd>{definition}</dd>
            </div>
          ))}
        </dl>
      </section>
    </dialog>
  );
}
