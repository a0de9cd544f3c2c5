import { useState } from "preact/hooks";
import type { Memory, WhatIf } from "../../generated/wire";
import { InlineFailure } from "../../shared/components/InlineFailure";
import { Notes } from "../../shared/components/Notes";
import { NumberInput } from "../../shared/components/NumberInput";
import { gainText } from "../../shared/critical/gain";
import { printable, timeText } from "../../shared/format";
import type { Fetched } from "../../shared/state/useRequest";
import { useResult, type ViewContext } from "../../shared/state/useResult";

/** The recording's other notes are above the curve already. */
const OWN_NOTES = ["blocks_left_out", "unsure_batch", "cache_is_on", "statistics_twice"];

/** The peak is of all work, so the selected row, phase and range do not apply. */
export function usePrediction(context: ViewContext, memory: Memory, canReplay: boolean) {
  const { checkpoint, batchFactor, fit } = context.choices;
  const question = {
    checkpoint: checkpoint.split(/\s+/).filter(Boolean),
    batch: batchFactor ?? undefined,
    fit: fit || undefined,
    device: memory.device ?? undefined,
    rank: (context.job && memory.rank) ?? undefined,
  };
  const isAsked = canReplay && Boolean(checkpoint || batchFactor || fit);
  const choices = { ...context.choices, phase: null, rangeName: "" };
  const whole = { ...context, choices, selected: undefined };
  return { isAsked, request: useResult(whole, "whatif", isAsked ? question : null) };
}

export function FitQuestion({ context: { choices, update } }: { context: ViewContext }) {
  return (
    <div class="toolbar spaced fit-question" role="group" aria-label="What if">
      <b>What if</b>
      <label>
        Checkpoint
        <TextInput
          value={choices.checkpoint}
          example="layers.*"
          onCommit={(checkpoint) => update({ checkpoint })}
        />
      </label>
      <label>
        Batch ×
        <NumberInput
          value={choices.batchFactor}
          min={0}
          step="any"
          onCommit={(factor) => update({ batchFactor: factor > 0 ? factor : null })}
        />
      </label>
      <label>
        Fit in
        <TextInput value={choices.fit} example="20GiB" onCommit={(fit) => update({ fit })} />
      </label>
    </div>
  );
}

export function FitAnswer({ request }: { request: Fetched<WhatIf | undefined> }) {
  const { data: answer, error, isLoading } = request;
  return (
    <section class="fit-answer" aria-label="Prediction" aria-live="polite" tabIndex={0}>
      {error && <InlineFailure request={request} />}
      {!error && isLoading && <p class="hint">Replaying the allocations…</p>}
      {!error && !isLoading && answer && <Outcome answer={answer} />}
    </section>
  );
}

function Outcome({ answer }: { answer: WhatIf }) {
  const { step, code, notes } = answer;
  const [peak = "", ...sentences] = answer.memory_sentences;
  return (
    <>
      <p>
        <b>{printable(peak)}</b>
      </p>
      {answer.checkpoint.length > 0 && (
        <p>
          Step: {timeText(step.base_us)} → <b>{timeText(step.new_us)}</b>, {gainText(answer)}
        </p>
      )}
      {sentences.map((sentence) => (
        <p key={sentence}>{printable(sentence)}</p>
      ))}
      {code && <pre title="One click selects all of it.">{code}</pre>}
      <Notes notes={notes.filter((note) => OWN_NOTES.includes(note.code))} />
      <small class="hint">{answer.assumptions}</small>
    </>
  );
}

interface TextInputProps {
  value: string;
  example: string;
  /** On Enter or on leaving the box. */
  onCommit: (value: string) => void;
}

function TextInput({ value, example, onCommit }: TextInputProps) {
  const [typed, setTyped] = useState<string>();
  return (
    <input
      type="text"
      spellcheck={false}
      placeholder={`such as ${example}`}
      value={typed ?? value}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={(event) => {
        setTyped(undefined);
        onCommit(event.currentTarget.value.trim());
      }}
    />
  );
}
