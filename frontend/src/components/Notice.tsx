/** What fills the tab, or a part of it, when there are no figures to show. */

import type { ComponentChildren } from "preact";
import { printable } from "../logic/format";

const RECORDING_LINES = `from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;

export function ProgressBar({ fraction }: { fraction: number | null }) {
  return <progress aria-label="Reading the trace" value={fraction ?? 0} />;
}

interface Placed {
  /** Inside a view, whose outline a heading that comes and goes would break. */
  isNested?: boolean;
}

function Title({ isNested, text }: Placed & { text: string }) {
  return isNested ? <p class="title">{text}</p> : <h1 class="title">{text}</h1>;
}

export function Loading({ progress, isNested }: Placed & { progress?: number | null }) {
  if (progress === undefined)
    return (
      <div class="notice loading">
        <Title isNested={isNested} text="Loading…" />
      </div>
    );
  const text =
    progress === null
      ? "Waiting for other traces to be read…"
      : progress < 1
        ? `Reading the trace… ${Math.floor(100 * progress)}%`
        : "Adding up the times…";
  return (
    <div class="notice loading">
      <ProgressBar fraction={progress} />
      <Title {...{ isNested, text }} />
    </div>
  );
}

interface FailureProps extends Placed {
  title: string;
  message: string;
  children?: ComponentChildren;
}

export function Failure({ title, message, isNested, children }: FailureProps) {
  return (
    <div class="notice" role="alert">
      <Title isNested={isNested} text={title} />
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
        Point the handler at that folder, and the trace will appear here. To see an example first,
        run <code>modtime demo</code>.
      </p>
    </div>
  );
}
