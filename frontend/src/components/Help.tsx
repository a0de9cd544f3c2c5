import type { Ref } from "preact";
import { COLUMNS } from "../logic/columns";
import type { Page } from "../state/view";
import { Icon } from "./Icon";

type Keys = [keys: string[], action: string][];

const EVERYWHERE: Keys = [
  [["[", "]"], "Previous or next view"],
  [["p"], "Next phase"],
  [["u"], "Clear the selection"],
  [["d"], "Switch between device and host"],
  [["?"], "Show this help"],
];
const IN_TABLES: Keys = [
  [["↑", "↓"], "Previous or next row"],
  [["Enter"], "Show the row's whole name and links"],
  [["x"], "Export CSV"],
];
const FILTER: Keys = [[["/"], "Filter by name"]];
const ZOOM: Keys = [
  [["+", "-"], "Zoom in or out"],
  [["←", "→"], "Pan"],
  [["0"], "Fit the steps"],
];
const BY_PAGE: Record<Page, Keys> = {
  tree: [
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
    [["x"], "Export CSV"],
  ],
  overview: [],
  diff: [...IN_TABLES, ...FILTER],
  ranks: [],
  ops: [...IN_TABLES, ...FILTER],
  kernels: [...IN_TABLES, ...FILTER],
  calls: [...IN_TABLES, [[",", "."], "Previous or next page"]],
  memory: [...IN_TABLES, ...FILTER, ...ZOOM, [[",", "."], "An earlier or later moment"]],
  flame: [
    [["↑", "↓"], "The parent, or the widest child"],
    [["←", "→"], "The frame beside it"],
    [["Enter"], "Zoom in on the frame"],
    [["Backspace"], "Zoom out one level"],
    [["Esc"], "Zoom out altogether"],
    ...FILTER,
  ],
  timeline: [
    ...ZOOM,
    [["l"], "From a kernel to its launch, or back"],
    [["c"], "Collapse the tracks"],
  ],
};

export function Help({ dialog, page }: { dialog: Ref<HTMLDialogElement>; page: Page }) {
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
          {[...BY_PAGE[page], ...EVERYWHERE].map(([keys, action]) => (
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
        <h2>Figures</h2>
        <p>
          Sums are shown as means per step. Device time is the summed duration of kernels, copies
          and sets. Host time is wall time on the CPU. Point at a column's header for its
          definition.
        </p>
        <dl>
          {(page === "tree" ? COLUMNS : []).map(({ title, definition }) => (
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
