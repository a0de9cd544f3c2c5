import type { ListedRecording } from "../generated/wire";
import { dateText, marked, printable } from "../shared/format";
import { type Level, pickerOptions } from "./recordings";

interface Props {
  all: ListedRecording[];
  current: ListedRecording;
  /** Whether `current` stands for all ranks, and whether it could. */
  isJob: boolean;
  hasRanks: boolean;
  onChoose: (recording: ListedRecording, isJob: boolean) => void;
}

const TITLES: [Level, string][] = [
  ["run", "Run"],
  ["worker", "Worker"],
  ["cycle", "Cycle"],
];

function nameAt(level: Level, recording: ListedRecording): string {
  if (level === "cycle") return `${recording.cycle} · ${dateText(recording.written_ms)}`;
  return printable(recording[level]);
}

export function RecordingPicker({ all, current, isJob, hasRanks, onChoose }: Props) {
  const choose = (level: Level, chosen: ListedRecording | undefined) => {
    if (!chosen) onChoose(current, true);
    else onChoose(chosen, level === "run" ? Boolean(chosen.job) : level === "cycle" && isJob);
  };
  return (
    <>
      {TITLES.map(([level, title]) => {
        const options = pickerOptions(all, current, level);
        const offersAll = level === "worker" && hasRanks;
        return (
          <div class="picker" key={level}>
            <label for={level}>{title}</label>
            <select
              id={level}
              value={offersAll && isJob ? "" : current.id}
              onChange={(event) =>
                choose(level, options[event.currentTarget.selectedIndex - Number(offersAll)])
              }
            >
              {offersAll && <option value="">All ranks</option>}
              {options.map((option) => (
                <option key={option.id} value={option.id}>
                  {marked(nameAt(level, option), option.is_unreadable)}
                </option>
              ))}
            </select>
          </div>
        );
      })}
    </>
  );
}
