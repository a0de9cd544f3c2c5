import { downloadCsv } from "../state/download";
import { useShortcuts } from "../state/useShortcuts";
import { Button } from "./Button";

export function ExportButton({ name, csv }: { name: string; csv: () => string }) {
  const download = () => downloadCsv(name, csv());
  useShortcuts({ x: download });
  return <Button label="Export CSV" icon="download" shortcut="x" onClick={download} />;
}
