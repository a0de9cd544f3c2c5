/** The bar of views and the open one. They share the tree's selection. */

import { useRef } from "preact/hooks";
import { isReport, type Listing } from "../api/report";
import { type ListedRecording, PHASE_NAME_VALUES, type TreeReply } from "../generated/wire";
import { printable } from "../shared/format";
import { MissingTime } from "../shared/nodes/MissingTime";
import { hasTimes } from "../shared/nodes/node";
import { type Choices, type Update, VIEW_NAMES, type ViewName } from "../shared/state/choices";
import { changesToShow } from "../shared/state/targets";
import { OpenViewContext, type ViewContext } from "../shared/state/useResult";
import { useShortcuts } from "../shared/state/useShortcuts";
import { NotTheJob } from "../views/ledger/NotTheJob";
import { useTree } from "../views/tree/useTree";
import type { Clocks } from "./clocks";
import { Help } from "./Help";
import { ViewBar } from "./ViewBar";
import { VIEWS } from "./views";

interface Props {
  listing: Listing;
  recording: ListedRecording;
  job: ViewContext["job"];
  ledger: ViewContext["ledger"];
  reply: TreeReply;
  rangeOfTree: string;
  clocks: Clocks;
  choices: Choices;
  update: Update;
  onDiffNotes: ViewContext["onDiffNotes"];
}

export function OpenView(props: Props) {
  const { listing, recording, reply, rangeOfTree, clocks, choices: wanted, update } = props;
  const clock = clocks.current;
  const offeredViews: readonly ViewName[] = isReport
    ? [...(listing.has_diff ? ["diff" as const] : []), "tree", "overview", "ops"]
    : VIEW_NAMES;
  const choices = isReport
    ? {
        ...wanted,
        phase: null,
        rangeName: "",
        view: offeredViews.includes(wanted.view) ? wanted.view : "tree",
      }
    : wanted;
  const { tree } = reply;
  const model = useTree(reply, clock, choices, update);
  const selected = model.subject;
  const context: ViewContext = {
    listing,
    recording,
    job: props.job,
    ledger: props.ledger,
    tree,
    rangeOfTree,
    clock,
    selected,
    choices,
    update,
    // Single calls are only in a rank's own timeline.
    show: (target) =>
      update({
        ...(props.job && target.view === "timeline" && { recording: recording.id, job: false }),
        ...changesToShow(target, choices),
      }),
    onDiffNotes: props.onDiffNotes,
  };
  const help = useRef<HTMLDialogElement>(null);

  const phases = [
    null,
    ...PHASE_NAME_VALUES.filter((phase) => reply.phases.includes(phase) || phase === choices.phase),
  ];
  const { Component, needsTimes, isOfWholeJob } = VIEWS[choices.view];
  const showHelp = () => help.current?.showModal();
  useShortcuts({
    "?": showHelp,
    // Each view is a step in the history, which a held key would flood.
    "]": ({ repeat }) => repeat || update({ view: cycle(offeredViews, choices.view, 1) }),
    "[": ({ repeat }) => repeat || update({ view: cycle(offeredViews, choices.view, -1) }),
    ...(!isOfWholeJob && {
      p: () => !isReport && update({ phase: cycle(phases, choices.phase, 1) }),
      u: () => update({ selected: "" }),
      d: () => update({ clock: cycle(clocks.offered, clock, 1) }),
    }),
  });

  return (
    <OpenViewContext.Provider value={context}>
      <ViewBar
        {...{ context, offeredViews, phases }}
        row={model.selected?.node}
        onHelp={showHelp}
      />
      {!isOfWholeJob && <NotTheJob ledger={props.ledger.data} firstStep={reply.steps[0]} />}
      {selected && !hasTimes(selected) && needsTimes ? (
        <div class="notice">
          <h2>No times for {printable(selected.path)}</h2>
          <MissingTime context={context} node={selected} />
        </div>
      ) : (
        <Component {...{ context, reply, model }} />
      )}
      <Help dialog={help} view={choices.view} />
    </OpenViewContext.Provider>
  );
}

/** The option that many places after the current one, going round at the ends. */
function cycle<T>(options: readonly T[], current: T, places: number): T {
  return options.at((options.indexOf(current) + places) % options.length)!;
}
