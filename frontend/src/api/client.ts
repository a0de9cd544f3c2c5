import type { Failure, Ledger, Options, Replies, StillLoading } from "../generated/wire";
import { answerFromReport, isReport, type Listing } from "./report";

/** How long the server holds a request before it reports progress instead. */
const WAIT_SECONDS = "0.4";
const STILL_LOADING = 202;

/** TensorBoard is down or out of reach. The request itself may be fine. */
export class NoAnswer extends Error {}

const answers = new EventTarget();

export function onNextAnswer(listener: () => void, signal: AbortSignal): void {
  answers.addEventListener("answer", listener, { once: true, signal });
}

/** Gets the fraction of the trace that is read, or null while it waits its turn. */
export type OnProgress = (fraction: number | null) => void;

/** These say what a view is about. The server reads them itself, so no view has them as options. */
export interface ServerParameters {
  recording: string;
  /** Whether a rank stands for its whole job. */
  job?: boolean;
  /** The recording that a diff starts from. */
  base?: string;
  /** Selects modules by their places in the tree's list, as bits in hexadecimal. */
  rows?: string;
}

/** A parameter that is undefined or empty is left out. A list repeats its parameter. */
export type Query<Route extends keyof Options> = Options[Route] & ServerParameters;

export function fetchRecordings(signal: AbortSignal): Promise<Listing> {
  return get("recordings", new URLSearchParams(), signal, () => {});
}

/** A job may have no recording yet, so its ledger is asked for by its own id. */
export function fetchLedger(id: string, signal: AbortSignal): Promise<Ledger> {
  return get("ledger", new URLSearchParams({ ledger: id }), signal, () => {});
}

export function fetchView<Route extends keyof Replies>(
  route: Route,
  query: Query<Route>,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<Replies[Route]> {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  const texts = given.flatMap(([name, value]) => [value].flat().map((one) => [name, String(one)]));
  return get(route, new URLSearchParams([...texts, ["wait", WAIT_SECONDS]]), signal, onProgress);
}

/** Routes are relative to the iframe's base, so they work under `--path_prefix`. */
async function get<T>(
  route: string,
  query: URLSearchParams,
  signal: AbortSignal,
  onProgress: OnProgress,
): Promise<T> {
  if (isReport) return (await answerFromReport(route, Object.fromEntries(query))) as T;
  for (;;) {
    const response = await fetch(`${route}?${query}`, { signal }).catch(() => {
      throw new NoAnswer("TensorBoard does not answer. Is it still running?");
    });
    if (!response.ok) {
      const body: Partial<Failure> = await response.json().catch(() => ({}));
      if (body.error) throw new Error(body.error);
      throw new NoAnswer(`TensorBoard answered with status ${response.status}.`); // or its proxy did
    }
    answers.dispatchEvent(new Event("answer"));
    const body = await response.json();
    if (response.status !== STILL_LOADING) return body;
    onProgress((body as StillLoading).progress);
  }
}
