import type { Note } from "../generated/wire";

export function hasNote(notes: Note[], code: string): boolean {
  return notes.some((note) => note.code === code);
}
