import type { Choices } from "./choices";

/** For the routes that compare work with the device's peaks. */
export function peaksQuery({ peakTflops, peakGbps }: Choices) {
  return { peak_tflops: peakTflops ?? undefined, peak_gbps: peakGbps ?? undefined };
}

/** Null for one that the server would refuse, which would leave no view in which to correct it. */
export function usablePeak(peak: number | null): number | null {
  return peak !== null && peak >= 1e-12 && peak <= 1e15 ? peak : null;
}
