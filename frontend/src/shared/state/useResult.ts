import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { fetchView, type Query, type ServerParameters } from "../../api/client";
import type { Listing } from "../../api/report";
import type {
  Clock,
  Ledger,
  ListedRecording,
  ModuleTree,
  Note,
  Options,
  Replies,
  ShownJob,
} from "../../generated/wire";
import type { TreeNode } from "../nodes/node";
import type { Choices, Update } from "./choices";
import type { Target } from "./targets";
import { type Fetched, useRequest } from "./useRequest";

/** What every view is given. */
export interface ViewContext {
  listing: Listing;
  /** Of a job, the rank that stands for it. */
  recording: ListedRecording;
  /** Null for one recording by itself. The version changes with that of any rank. */
  job: (ShownJob & { version: string }) | null;
  /** Of the process that made the recording. It has no data if there is none. */
  ledger: Fetched<Ledger | undefined>;
  tree: ModuleTree;
  /** The range that `tree` is of. While another one loads, this is not yet the chosen one. */
  rangeOfTree: string;
  clock: Clock;
  /** The tree's selected row. Without one, a view covers everything. */
  selected: TreeNode | undefined;
  choices: Choices;
  update: Update;
  show: (target: Target) => void;
  /** Gives the top bar the diff's notes, as the tree's say nothing of the base. */
  onDiffNotes: (notes: Note[] | undefined) => void;
}

export const OpenViewContext = createContext<ViewContext | null>(null);

/** For the shared parts that lie deep inside a view, such as its links and tables. */
export function useView(): ViewContext {
  return useContext(OpenViewContext)!;
}

/** What a view adds to the selection when it asks. */
type RouteParameters<Route extends keyof Options> = Options[Route] & Pick<ServerParameters, "base">;

/** Forbids names that `Known` lacks. By itself, TypeScript does so only in an object literal. */
type OnlyNamesOf<Known, Given> = Given & Record<Exclude<keyof Given, keyof Known>, never>;

/** Every view that follows the selection takes it as the overview does. Others ignore it. */
type SelectionQuery = Query<"overview">;

type RouteWithoutRange = {
  [Route in keyof Options]: "range" extends keyof Options[Route] ? never : Route;
}[keyof Options];

/** The type makes this list exactly the routes whose options have no `range`. */
const ROUTES_WITHOUT_RANGE: Record<RouteWithoutRange, true> = {
  links: true,
  generation: true,
  ledger: true,
};

/**
 * Fetches a route for the selected row, phase, steps and range, and as recorded if that is chosen.
 * If `parameters` is null, it fetches nothing. It fetches again when the files of the recording
 * change, or those of `alsoReads`.
 */
export function useResult<Route extends keyof Replies, Given extends RouteParameters<Route>>(
  { recording, job, selected, choices }: ViewContext,
  route: Route,
  parameters?: OnlyNamesOf<RouteParameters<Route>, Given> | null,
  alsoReads: ListedRecording[] = [],
): Fetched<Replies[Route] | undefined> {
  const selection: SelectionQuery = {
    recording: recording.id,
    job: job ? true : undefined,
    steps: choices.steps,
    range: route in ROUTES_WITHOUT_RANGE ? undefined : choices.rangeName,
    phase: choices.phase ?? undefined,
    as_recorded: choices.asRecorded || undefined,
    ...selectionQuery(selected),
  };
  const query = parameters === null ? null : ({ ...selection, ...parameters } as Query<Route>);
  const versions = [recording, ...alsoReads].map(({ id, version }) => [id, version]);
  return useRequest(
    async (signal, onProgress) => (query ? fetchView(route, query, signal, onProgress) : undefined),
    [JSON.stringify([query, versions, job?.version])],
  );
}

/** A fold or a class can stand for more paths than fit in a URL, so it is sent as a set of bits. */
export function selectionQuery(
  node: TreeNode | undefined,
): Pick<SelectionQuery, "module" | "rows"> {
  if (!node) return {};
  if (node.kind === "module" || node.kind === "outside") return { module: node.key };
  return { rows: node.members.reduce((bits, row) => bits | (1n << BigInt(row)), 0n).toString(16) };
}
