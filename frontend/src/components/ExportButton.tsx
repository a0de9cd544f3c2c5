import { useContext } from "preact/hooks";
import { downloadCsv } from "../state/download";
import { Stale } from "../state/stale";
import type { Request } from "../state/useRequest";
import { useShortcuts } from "../state/useShortcuts";
import { Button } from "./Button";

interface Props {
  name: string;
  csv: () => string;
  label?: string;
  /** Where the rows come from, unless the button is inside that request's `Await`. */
  request?: Request<unknown>;
}

/** Off while the rows at hand are those of an earlier selection. */
export function ExportButton({ name, csv, label = "Export CSV", request }: Props) {
  const disabled = useContext(Stale) || Boolean(request?.isLoading || request?.error);
  const download = () => disabled || downloadCsv(name, csv());
  useShortcuts({ x: download });
  return <Button {...{ label, disabled }} icon="download" shortcut="x" onClick={download} />;
}
