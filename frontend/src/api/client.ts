import type { Listing, TreeReply } from "./types";

export function fetchListing(signal: AbortSignal): Promise<Listing> {
  return get("recordings", {}, signal);
}

export function fetchTree(
  recording: string,
  steps: string,
  signal: AbortSignal,
): Promise<TreeReply> {
  return get("tree", { recording, steps }, signal);
}

/** Routes are relative to the iframe's base, so they work under `--path_prefix`. */
async function get<T>(
  route: string,
  query: Record<string, string>,
  signal: AbortSignal,
): Promise<T> {
  const response = await fetch(`${route}?${new URLSearchParams(query)}`, { signal }).catch(() => {
    throw new Error("TensorBoard does not answer. Is it still running?");
  });
  if (response.ok) return response.json();
  const body = await response.json().catch(() => ({}));
  throw new Error(body.error ?? `TensorBoard answered with status ${response.status}.`);
}
