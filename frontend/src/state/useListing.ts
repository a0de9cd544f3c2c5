import { useEffect, useRef } from "preact/hooks";
import { fetchListing } from "../api/client";
import { isReport } from "../api/report";
import { isShown, useReloads } from "./tensorboard";
import { useRequest } from "./useRequest";

const SHORTEST_PAUSE_MS = 5000;
const LONGEST_PAUSE_MS = 120_000;
/** Between those bounds, a log directory is scanned for a fiftieth of the time. */
const PAUSE_PER_SCAN = 50;

/** The recordings, kept fresh by the reload button and, while the tab is in sight, by itself. */
export function useListing() {
  const [reloads, reload] = useReloads();
  const { data, error, isLoading } = useRequest(fetchListing, [reloads]);
  const scanStartMs = useRef(0);

  useEffect(() => {
    if (isReport) return;
    if (isLoading) return void (scanStartMs.current = performance.now());
    const pauseMs = PAUSE_PER_SCAN * (performance.now() - scanStartMs.current);
    const poll = () => !document.hidden && isShown() && reload();
    const timer = setInterval(
      poll,
      Math.min(Math.max(pauseMs, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS),
    );
    return () => clearInterval(timer);
  }, [isLoading]);

  return { listing: data, error, reload };
}
