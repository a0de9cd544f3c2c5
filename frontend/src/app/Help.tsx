import type { Ref } from "preact";
import { Icon } from "../shared/components/Icon";
import type { KeyHelp } from "../shared/definition";
import type { ViewName } from "../shared/state/choices";
import { VIEWS } from "./views";

const RECORDING_KEYS: KeyHelp = [
  [["p"], "Next phase"],
  [["u"], "Clear the selection"],
  [["d"], "Next clock: device, host or critical"],
];

export function Help({ dialog, view }: { dialog: Ref<HTMLDialogElement>; view: ViewName }) {
  const { keys: viewKeys, glossary, isOfWholeJob } = VIEWS[view];
  const allKeys: KeyHelp = [
    ...viewKeys,
    [["[", "]"], "Previous or next view"],
    ...(isOfWholeJob ? [] : RECORDING_KEYS),
    [["?"], "Show this help"],
  ];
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
          {allKeys.map(([keys, action]) => (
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
        {!isOfWholeJob && (
          <>
            <p>
              Sums are shown as means per step. Device time is the summed duration of kernels,
              copies and sets. Host time is the time that passes on the CPU, waits included.
              Critical time is how long something holds the step up. Point at a column's header for
              its definition.
            </p>
            <p>
              The profiler slows the host down. Where that cost was measured it is taken off, unless
              the top bar has “As recorded” ticked or as a label.
            </p>
          </>
        )}
        <dl>
          {glossary?.map(({ title, definition }) => (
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
