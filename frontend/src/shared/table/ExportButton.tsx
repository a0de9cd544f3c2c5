import { useContext } from "preact/hooks";
import type { ListedRecording } from "../../generated/wire";
import { Button } from "../components/Button";
import { IsStale } from "../state/stale";
import type { RequestState } from "../state/useRequest";
import { useView } from "../state/useResult";
import { useShortcuts } from "../state/useShortcuts";

export type Source = Pick<ListedRecording, "id" | "run" | "worker">;

interface Props {
  name: string;
  csv: () => string;
  label?: string;
  /** Where the rows come from, unless the button is inside that request's `Await`. */
  request?: RequestState<unknown>;
  /** What the file is named after, if not the open recording. */
  source?: Source;
}

/** Disabled while the rows on screen belong to an earlier selection. */
export function ExportButton({ name, csv, label = "Export CSV", request, source }: Props) {
  const disabled = useContext(IsStale) || Boolean(request?.isLoading || request?.error);
  const view = useView();
  const download = () => {
    if (!disabled) downloadCsv(fileName(source ?? view.recording, name), csv());
  };
  useShortcuts({ x: download });
  return <Button {...{ label, disabled }} icon="download" shortcut="x" onClick={download} />;
}

/** Such as `modtime-resnet-rank0-kernels.csv`. A report's recording has only its id. */
function fileName({ id, run, worker }: Source, table: string): string {
  const words = `${run} ${worker}`.trim() || id.replace(/(\.(pt|trace|modtime|json|gz))+$/, "");
  const source = words.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return `${["modtime", ...source, table].join("-")}.csv`;
}

function downloadCsv(name: string, csv: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}
