export function downloadCsv(name: string, csv: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([csv], { type: "text/csv;charset=utf-8" }));
  link.download = `modtime-${name}.csv`;
  link.click();
  URL.revokeObjectURL(link.href);
}
