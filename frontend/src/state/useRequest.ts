import { useEffect, useState } from "preact/hooks";

export interface Request<T> {
  /** The last answer. It stays while the next one loads, so that the page does not flicker. */
  data?: T;
  error?: string;
  isLoading: boolean;
}

/** Calls `load` whenever `inputs` change, and drops answers that come too late. */
export function useRequest<T>(load: (signal: AbortSignal) => Promise<T>, inputs: unknown[]) {
  const [request, setRequest] = useState<Request<T>>({ isLoading: true });
  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    setRequest(({ data }) => ({ data, isLoading: true }));
    load(signal).then(
      (data) => signal.aborted || setRequest({ data, isLoading: false }),
      (error: Error) =>
        signal.aborted ||
        setRequest(({ data }) => ({ data, error: error.message, isLoading: false })),
    );
    return () => controller.abort();
  }, inputs);
  return request;
}
