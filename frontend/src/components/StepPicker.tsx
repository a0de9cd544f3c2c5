import { useEffect, useRef, useState } from "preact/hooks";
import { stepRanges } from "../logic/format";
import { Button } from "./Button";

interface Props {
  all: number[];
  shown: number[];
  onChoose: (steps: string) => void;
}

export function StepPicker({ all, shown, onChoose }: Props) {
  // Ahead of `shown` while the server answers, so that quick clicks add up.
  const [chosen, setChosen] = useState(shown);
  useEffect(() => setChosen(shown), [shown]);
  const button = useRef<HTMLButtonElement>(null);

  const choose = (steps: number[]) => {
    setChosen(steps);
    onChoose(stepRanges(steps));
  };
  const placeUnderButton = (panel: HTMLElement) => {
    const { left, bottom } = button.current!.getBoundingClientRect();
    Object.assign(panel.style, { left: `${left}px`, top: `${bottom + 4}px` });
  };
  const ranges = stepRanges(chosen).replaceAll("-", "–").replaceAll(",", ", ");

  return (
    <div class="picker">
      <label for="steps">Steps</label>
      <button id="steps" ref={button} type="button" class="select" popovertarget="step-list">
        {chosen.length === all.length && all.length > 1 ? `All (${ranges})` : ranges}
      </button>
      <div
        id="step-list"
        popover="auto"
        role="group"
        aria-label="Steps to include"
        onBeforeToggle={(event) => placeUnderButton(event.currentTarget)}
      >
        <Button label="All steps" onClick={() => choose(all)} />
        {all.map((step) => (
          <div key={step}>
            <label>
              <input
                type="checkbox"
                checked={chosen.includes(step)}
                disabled={chosen.length === 1 && chosen[0] === step}
                onChange={() => choose(all.filter((it) => chosen.includes(it) !== (it === step)))}
              />
              Step {step}
            </label>
            <button
              type="button"
              class="link"
              aria-label={`Only step ${step}`}
              onClick={() => choose([step])}
            >
              Only
            </button>
          </div>
        ))}
      </div>
    </div>
  );
}
