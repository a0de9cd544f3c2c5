import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { type Choices, isElsewhere, type Update, withChanges } from "../shared/state/choices";
import { hostWindow, isShown } from "../shared/state/tensorboard";
import { choicesFromHash, hashWithChoices } from "./url";

/** Browsers refuse a burst of history updates, such as a held arrow key would cause. */
const URL_INTERVAL_MS = 300;
let lastUrlWriteMs = -Infinity;

/**
 * The choices, kept in the URL. Going elsewhere adds to the history, and all else rewrites it.
 * Until a recording is chosen the URL names `newest`, so that a link shows what its sender saw.
 */
export function useChoices(newest: string, isNewestOfAJob: boolean): [Choices, Update] {
  const [choices, setChoices] = useState(() => choicesFromHash(hostWindow.location.hash));
  // Several updates can come between two renders.
  const latest = useRef(choices);
  const choose = (next: Choices) => setChoices((latest.current = next));

  useEffect(() => {
    // Read the URL from the event, as the timer below may have overwritten the address since.
    const read = ({ newURL }: HashChangeEvent) =>
      isShown() && choose(choicesFromHash(new URL(newURL).hash));
    hostWindow.addEventListener("hashchange", read);
    return () => hostWindow.removeEventListener("hashchange", read);
  }, []);

  useEffect(() => {
    const write = () =>
      writeUrl("replaceState", {
        ...latest.current,
        ...(!latest.current.recording && { recording: newest, job: isNewestOfAJob }),
      });
    const timer = setTimeout(write, lastUrlWriteMs + URL_INTERVAL_MS - performance.now());
    return () => clearTimeout(timer);
  }, [choices, newest, isNewestOfAJob]);

  const update: Update = useCallback((changes) => {
    const [before, after] = [latest.current, withChanges(latest.current, changes)];
    if (isElsewhere(before, after)) {
      writeUrl("replaceState", before);
      writeUrl("pushState", after);
    }
    choose(after);
  }, []);
  return [choices, update];
}

function writeUrl(method: "pushState" | "replaceState", choices: Choices): void {
  const { history, location } = hostWindow;
  if (!isShown() || location.protocol === "about:") return; // a notebook's frame has no URL
  const url = new URL(hashWithChoices(location.hash, choices), location.href);
  if (url.href === location.href) return;
  history[method](history.state, "", url);
  lastUrlWriteMs = performance.now();
}
