import type { Ref } from "preact";
import { Icon } from "../shared/components/Icon";
import type { KeyHelp } from "../shared/definition";
import type { ViewName } from "../shared/state/choices";
import { VIEWS } from "./views";

const COMMON_KEYS: KeyHelp = [
  [["[", "]"], "Previous or next view"],
  [["p"], "Next phase"],
  [["u"], "Clear the selection"],
  [["d"], "Next clock: device, host or critical"],
  [["?"], "Show this help"],
];

export function Help({ dialog, view }: { dialog: Ref<HTMLDialogElement>; view: ViewName }) {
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
          {[...VIEWS[view].keys, ...COMMON_KEYS].map(([keys, action]) => (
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
          and sets. Host time is the time that passes on the CPU, waits included. Critical time is
          how long something holds the step up. Point at a column's header for its definition.
        </p>
        <p>
          The profiler slows the host down. Where that cost was measured it is taken off, unless the
          top bar has “As recorded” ticked or as a label.
        </p>
        <dl>
          {VIEWS[view].glossary?.map(({ title, definition }) => (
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
