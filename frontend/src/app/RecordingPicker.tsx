import type { ListedRecording } from "../generated/wire";
import { dateText, marked, printable } from "../shared/format";
import { type Level, pickerOptions } from "./recordings";

interface Props {
  all: ListedRecording[];
  current: ListedRecording;
  onChoose: (recording: ListedRecording) => void;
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

export function RecordingPicker({ all, current, onChoose }: Props) {
  return (
    <>
      {TITLES.map(([level, title]) => {
        const options = pickerOptions(all, current, level);
        return (
          <div class="picker" key={level}>
            <label for={level}>{title}</label>
            <select
              id={level}
              value={current.id}
              onChange={(event) => onChoose(options[event.currentTarget.selectedIndex]!)}
            >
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
