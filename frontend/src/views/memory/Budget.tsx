import type { LargeTensor, MemoryBudget } from "../../generated/wire";
import { printable, sizeText } from "../../shared/format";
import { amountOf, PURPOSE_NAMES, PURPOSES } from "../../shared/memory/purposes";

const MOST_TENSORS = 3;

interface Props {
  budget: MemoryBudget;
  peakBytes: number;
  largest: LargeTensor[];
}

/** Its colours are also the curve's. */
export function Budget({ budget, peakBytes, largest }: Props) {
  const parts = PURPOSE_NAMES.map((name) => ({ ...PURPOSES[name], bytes: amountOf(budget, name) }));
  return (
    <section class="budget" aria-label="The peak by purpose">
      <span class="phase-bar" aria-hidden="true">
        {parts.map(({ title, colour, bytes }) => (
          <span
            key={title}
            class={colour}
            style={{ width: `${(100 * (bytes ?? 0)) / peakBytes}%` }}
          />
        ))}
      </span>
      <ul class="legend">
        {parts.map(({ title, colour, definition, bytes }) => (
          <li key={title} class={`swatch ${colour}`} title={definition}>
            {title} <span class="quantity">{bytes === null ? "unknown" : sizeText(bytes)}</span>
          </li>
        ))}
      </ul>
      {largest.length > 0 && (
        <ul class="legend" aria-label="Largest tensors">
          <li>Largest tensors:</li>
          {largest.slice(0, MOST_TENSORS).map(({ module, name, bytes }, index) => (
            <li key={index}>
              {printable(name ? `${module}: ${name}` : module)}{" "}
              <span class="quantity">{sizeText(bytes)}</span>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
