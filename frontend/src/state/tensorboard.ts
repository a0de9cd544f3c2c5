/** The ties to the page around the tab. It is `parent`, never `top`: notebooks frame TensorBoard. */

import { useCallback, useEffect, useState } from "preact/hooks";
import { isReport } from "../api/report";
import { changed, hashWithView, type Update, type View, viewFromHash } from "./view";

/** A report stands alone, even inside a notebook's frame. */
const parent = isReport ? window : window.parent;

/** Browsers refuse a burst of history updates, such as a held arrow key would cause. */
const URL_INTERVAL_MS = 300;
let lastUrlWriteMs = -Infinity;

export function followTheme(): void {
  if (isReport) {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    dark.onchange = () => document.documentElement.classList.toggle("dark", dark.matches);
    return void document.documentElement.classList.toggle("dark", dark.matches);
  }
  const { body } = parent.document;
  const apply = () => {
    document.documentElement.classList.toggle("dark", body.classList.contains("dark-mode"));
  };
  new MutationObserver(apply).observe(body, { attributeFilter: ["class"] });
  apply();
}

/** Counts presses of TensorBoard's reload button and ticks of its timer. */
export function useReloads(): [count: number, reload: () => void] {
  const [count, setCount] = useState(0);
  const reload = useCallback(() => setCount((count) => count + 1), []);
  useEffect(() => void Object.assign(window.frameElement ?? {}, { reload }), []);
  return [count, reload];
}

export function useView(): [View, Update] {
  const [view, setView] = useState(() => viewFromHash(parent.location.hash));

  useEffect(() => {
    // From the event, as the timer below may already have written over the address.
    const read = ({ newURL }: HashChangeEvent) =>
      isShown() && setView(viewFromHash(new URL(newURL).hash));
    parent.addEventListener("hashchange", read);
    return () => parent.removeEventListener("hashchange", read);
  }, []);

  useEffect(() => {
    const write = () => {
      if (!isShown() || parent.location.protocol === "about:") return; // a notebook's frame has no URL
      const { history, location } = parent;
      const hash = hashWithView(location.hash, view);
      history.replaceState(history.state, "", location.pathname + location.search + hash);
      lastUrlWriteMs = performance.now();
    };
    const timer = setTimeout(write, lastUrlWriteMs + URL_INTERVAL_MS - performance.now());
    return () => clearTimeout(timer);
  }, [view]);

  return [view, useCallback((changes) => setView((view) => changed(view, changes)), [])];
}

/** TensorBoard keeps the iframe alive while another tab is in front. */
export function isShown(): boolean {
  return isReport || /^#?(modtime)?(&|$)/.test(parent.location.hash);
}

/** Hears keys pressed in the tab, and those pressed while the focus is on nothing else in TensorBoard. */
export function useKeys(onKey: (event: KeyboardEvent) => void): void {
  useEffect(() => {
    const fromOutside = (event: KeyboardEvent) => {
      if ((event.target as Element).matches("body, [role=tab]") && isShown()) onKey(event);
    };
    window.addEventListener("keydown", onKey);
    if (parent !== window) parent.addEventListener("keydown", fromOutside);
    return () => {
      window.removeEventListener("keydown", onKey);
      parent.removeEventListener("keydown", fromOutside);
    };
  }, [onKey]);
}
