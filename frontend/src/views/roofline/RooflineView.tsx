import { useMemo } from "preact/hooks";
import type { Roofline } from "../../generated/wire";
import { Await } from "../../shared/components/Await";
import { PeakInput } from "../../shared/components/PeakInput";
import { ShowLink } from "../../shared/components/ShowLink";
import { labelOfPlace } from "../../shared/critical/place";
import { capitalised, meanOfStepsText, printable } from "../../shared/format";
import { mfuText } from "../../shared/nodes/roof";
import { peaksQuery } from "../../shared/state/peaks";
import { useResult, type ViewContext } from "../../shared/state/useResult";
import { tableCsv } from "../../shared/table/csv";
import { ExportButton } from "../../shared/table/ExportButton";
import { Table } from "../../shared/table/Table";
import { useRows } from "../../shared/table/useRows";
import { layerColumns, layerLabel } from "./columns";
import { computePlot, memoryPlot } from "./plots";
import { RoofPlot } from "./RoofPlot";

const MOST_LINKS = 12;

export function RooflineView({ context }: { context: ViewContext }) {
  const { choices, update, tree } = context;
  const request = useResult(context, "roofline", peaksQuery(choices));
  const { data } = request;
  const rows = useMemo(
    () => data?.layers.map((layer) => ({ ...layer, short_name: layerLabel(layer) })),
    [data],
  );
  const columns = useMemo(() => layerColumns(data?.steps.length ?? 1), [data]);
  const table = useRows(context, rows, columns, "headroom_us_per_step", (row) => row.name);
  return (
    <>
      <div class="toolbar spaced">
        {tree.total.mfu_percent !== null && (
          <span title="The step's FLOPs without recomputation, as a share of what the peak allows">
            <b>{mfuText(tree.total)}</b>
          </span>
        )}
        {tree.roof && <span class="hint">{printable(tree.roof.device ?? "")}</span>}
        <span class="spacer" />
        {tree.roof && <PeakInput peak="peakTflops" {...{ choices, update }} />}
        {tree.roof && <PeakInput peak="peakGbps" {...{ choices, update }} />}
        <ExportButton name="roofline" request={request} csv={() => tableCsv(table.rows, columns)} />
      </div>
      <Await request={request}>
        {(roofline) =>
          !roofline.layers.length ? (
            <div class="notice">
              <h2>No roofline</h2>
              <p>
                {printable(capitalised(roofline.missing ?? "no operator here has a least time"))}.
              </p>
            </div>
          ) : (
            <div class="roofline">
              <Plots roofline={roofline} />
              <Table
                label="Layers"
                {...table}
                details={(layer) => (
                  <div class="links">
                    {layer.rows.slice(0, MOST_LINKS).map((row) => (
                      <ShowLink key={row} target={{ view: "tree", row }}>
                        {printable(labelOfPlace({ row, part: [] }))}
                      </ShowLink>
                    ))}
                  </div>
                )}
              />
              <footer class="totals">
                <span>Each layer's own work, without the modules inside it</span>
                <span>{meanOfStepsText(roofline.steps.length)}</span>
              </footer>
            </div>
          )
        }
      </Await>
    </>
  );
}

function Plots({ roofline: { layers, roof, steps } }: { roofline: Roofline }) {
  const plots = [computePlot(layers, roof!), memoryPlot(layers, roof!, steps.length)];
  const mostCriticalUs = layers.reduce((most, layer) => Math.max(most, layer.critical_us), 0);
  return (
    <section aria-label="Plots">
      <div class="roof-plots">
        {plots
          .filter((plot) => plot.dots.length)
          .map((plot) => (
            <RoofPlot key={plot.title} {...{ plot, mostCriticalUs }} steps={steps.length} />
          ))}
      </div>
      <p class="hint">
        A dot's area is its critical time, so a large dot far below the roof has the most to gain.
        It is bound by <span class="key compute">compute</span> or by{" "}
        <span class="key memory">memory</span>.
      </p>
    </section>
  );
}
