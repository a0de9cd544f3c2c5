import type { WhatIf } from "../../generated/wire";
import { percentage, timeText } from "../format";

export function gainText({
  gain_us: gainUs,
  step,
  is_bound,
}: Pick<WhatIf, "gain_us" | "step" | "is_bound">): string {
  if (!gainUs) return "no gain";
  const us = Math.abs(gainUs);
  return `a ${gainUs > 0 ? "gain" : "loss"} of ${is_bound ? "at most " : ""}${timeText(us)} (${percentage(us, step.base_us)})`;
}
