import { NOTE_ADVICE, type Note } from "../../generated/wire";
import { printable } from "../format";
import { Icon } from "./Icon";

interface Props {
  notes: Note[];
  /** Whether the user asked for the device's work. Only then is the lack of a GPU worth a line. */
  isAboutDevice?: boolean;
}

export function Notes({ notes, isAboutDevice }: Props) {
  // The top bar says whether times are as recorded.
  const shown = notes.filter(
    (note) => !note.is_routine || (isAboutDevice && note.code !== "as_recorded"),
  );
  if (!shown.length) return null;
  return (
    <ul class="notes" aria-label="Notes">
      {shown.map((note) => (
        <li key={note.message}>
          <Icon name="info" />
          {printable(note.message)} {NOTE_ADVICE[note.code]}
        </li>
      ))}
    </ul>
  );
}
