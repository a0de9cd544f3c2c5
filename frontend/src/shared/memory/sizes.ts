import type { MemoryRow } from "../../generated/wire";
import { budgetField, PURPOSE_NAMES, PURPOSES } from "./purposes";

type SizeField = Exclude<keyof MemoryRow, "path" | "name" | "parent">;

export type SizeHeading = [SizeField, title: string, definition: string];

export const BUDGET_SIZES = PURPOSE_NAMES.map((name): SizeHeading => [
  budgetField(name),
  PURPOSES[name].title,
  PURPOSES[name].definition,
]);

export const MODULE_SIZES: SizeHeading[] = [
  ["parameter_bytes", "Parameters", "On this device, children included."],
  ["forward_allocated_bytes", "Forward alloc", "Allocated in forward, per step, freed or not."],
  ["backward_allocated_bytes", "Backward alloc", "The same in backward and recomputation."],
  ["allocated_bytes", "Allocated", "Allocated in all phases, per step."],
  ["retained_bytes", "Retained", "Allocated in its forward, and still live when backward starts."],
  ["retained_self_bytes", "Self retained", "The part that none of its children allocated."],
  ["peak_bytes", "At peak", "What it allocated that was live at the peak."],
  ["peak_self_bytes", "Self at peak", "The part that none of its children allocated."],
];
