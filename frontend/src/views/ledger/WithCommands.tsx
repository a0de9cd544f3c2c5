import { printable } from "../../shared/format";

const COMMAND = /(\bmodtime (?:run|diff)\b(?: --[a-z-]+(?: \d+)?)*)/;

/** A sentence whose commands are set as code. One click selects a whole command. */
export function WithCommands({ text }: { text: string }) {
  const pieces = printable(text).split(COMMAND);
  return (
    <>
      {pieces.map((piece, index) =>
        index % 2 ? (
          <code key={index} class="command">
            {piece}
          </code>
        ) : (
          piece
        ),
      )}
    </>
  );
}
