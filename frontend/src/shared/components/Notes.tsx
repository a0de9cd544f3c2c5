import { NOTE_ADVICE, type Note } from "../../generated/wire";
import { printable } from "../format";
import { Icon } from "./Icon";

export function Notes({ notes }: { notes: Note[] }) {
  if (!notes.length) return null;
  return (
    <ul class="notes" aria-label="Notes">
      {notes.map((note) => (
        <li key={note.code}>
          <Icon name="info" />
          {printable(note.message)} {NOTE_ADVICE[note.code]}
        </li>
      ))}
    </ul>
  );
}
