import type { MemoryBudget, MemoryRow, PurposeName } from "../../generated/wire";

interface Purpose {
  title: string;
  colour: string;
  definition: string;
}

/** In the order of the budget, and of the curve from its floor up. */
export const PURPOSES: Record<PurposeName, Purpose> = {
  parameters: { title: "Parameters", colour: "compute", definition: "The model's weights." },
  gradients: { title: "Gradients", colour: "backward", definition: "Those of the parameters." },
  optimizer: {
    title: "Optimizer state",
    colour: "optimizer",
    definition: "What the optimizer keeps between steps, such as Adam's averages.",
  },
  activations: {
    title: "Activations",
    colour: "forward",
    definition: "Made in forward, and kept for backward.",
  },
  temporary: {
    title: "Temporaries",
    colour: "data",
    definition: "Freed again within the step, such as the gradients of activations.",
  },
  other: { title: "Other", colour: "outside", definition: "Such as data, buffers and workspaces." },
};

export const PURPOSE_NAMES = Object.keys(PURPOSES) as PurposeName[];

export function amountOf(budget: MemoryBudget, purpose: PurposeName): number | null {
  return budget[`${purpose}_bytes`];
}

export function budgetField(purpose: PurposeName): keyof MemoryRow & `budget_${string}` {
  return `budget_${purpose}_bytes`;
}
