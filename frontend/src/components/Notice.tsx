/** What fills the tab when there is no tree to show. */

import type { ComponentChildren } from "preact";
import { printable } from "../logic/format";

const RECORDING_LINES = `from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;

export function Loading() {
  return (
    <div class="notice loading" role="status">
      Reading the trace…
    </div>
  );
}

interface FailureProps {
  title: string;
  message: string;
  children?: ComponentChildren;
}

export function Failure({ title, message, children }: FailureProps) {
  return (
    <div class="notice" role="alert">
      <h1>{title}</h1>
      <p class="cause">{printable(message)}</p>
      <div>{children}</div>
    </div>
  );
}

export function NoRecordings({ folders }: { folders: string[] }) {
  return (
    <div class="notice">
      <h1>No traces yet</h1>
      <p>
        There are none in <code>{printable(folders.join(", "))}</code>. These three lines record
        one:
      </p>
      <pre>{RECORDING_LINES}</pre>
      <p>
        Point the handler at that folder, then press TensorBoard's reload button. To see an example
        first, run <code>modtime demo</code>.
      </p>
    </div>
  );
}
