import { useState } from "preact/hooks";
import { fetchView } from "../api/client";
import type { Clock, Listing, Recording, Tree } from "../api/types";
import type { Replies } from "../api/views";
import type { Node } from "../logic/nodes";
import { selectionQuery } from "../logic/selection";
import { type Request, useRequest } from "./useRequest";
import type { Update, View } from "./view";

/** What every view is given. */
export interface Context {
  listing: Listing;
  recording: Recording;
  tree: Tree;
  clock: Clock;
  /** The tree's selected row. Without one, a view covers everything. */
  selected: Node | undefined;
  view: View;
  update: Update;
}

export interface Fetched<T> extends Request<T> {
  retry: () => void;
}

/**
 * One view of the selected module, phase and steps. With null for `extra`, nothing is asked.
 * It is asked again when the recording's files change, or those of the `others` that it may read.
 */
export function useResult<Route extends keyof Replies>(
  { recording, selected, view }: Context,
  route: Route,
  extra: Record<string, string> | null = {},
  others: Recording[] = [],
): Fetched<Replies[Route] | undefined> {
  const [attempts, setAttempts] = useState(0);
  const query = extra && {
    recording: recording.id,
    steps: view.steps,
    phase: view.phase ?? "",
    ...selectionQuery(selected),
    ...extra,
  };
  const versions = [recording, ...others].map((it) => [it.id, it.version]);
  const request = useRequest(
    async (signal, onProgress) => (query ? fetchView(route, query, signal, onProgress) : undefined),
    [JSON.stringify([query, versions]), attempts],
  );
  return { ...request, retry: () => setAttempts(attempts + 1) };
}
