import { useEffect, useRef } from "preact/hooks";
import { fetchListing } from "../api/client";
import { isReport } from "../api/report";
import { pauseAfter, SCANS_TO_JUDGE_BY } from "../logic/polling";
import { isShown, useReloads } from "./tensorboard";
import { useRequest } from "./useRequest";

/** The recordings, kept fresh by the reload button and, while the tab is in sight, by itself. */
export function useListing() {
  const [reloads, reload] = useReloads();
  const { data, error, isLoading } = useRequest(fetchListing, [reloads]);
  const scanStartMs = useRef(0);
  const scansMs = useRef<number[]>([]);

  useEffect(() => {
    if (isReport) return;
    if (isLoading) return void (scanStartMs.current = performance.now());
    const scanMs = performance.now() - scanStartMs.current;
    scansMs.current = [...scansMs.current, scanMs].slice(-SCANS_TO_JUDGE_BY);
    const poll = () => !document.hidden && isShown() && reload();
    const timer = setInterval(poll, pauseAfter(scansMs.current));
    return () => clearInterval(timer);
  }, [isLoading]);

  return { listing: data, error, reload };
}
