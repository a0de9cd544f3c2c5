import type { CommandInText } from "../../generated/wire";
import { printable } from "../../shared/format";

/** A sentence whose command is set as code. One click selects the whole command. */
export function WithCommand({ text }: { text: CommandInText }) {
  return (
    <>
      {printable(text.before)}
      {text.command && <code class="command">{printable(text.command)}</code>}
      {printable(text.after)}
    </>
  );
}
