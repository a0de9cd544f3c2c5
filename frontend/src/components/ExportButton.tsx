import { downloadCsv } from "../state/download";
import { useShortcuts } from "../state/useShortcuts";
import { Button } from "./Button";

interface Props {
  name: string;
  csv: () => string;
  label?: string;
}

export function ExportButton({ name, csv, label = "Export CSV" }: Props) {
  const download = () => downloadCsv(name, csv());
  useShortcuts({ x: download });
  return <Button label={label} icon="download" shortcut="x" onClick={download} />;
}
