import assert from "node:assert/strict";
import { test } from "node:test";
import type { ModuleRow, Part, Tree } from "../src/api/types";
import { type Arrangement, arrange } from "../src/logic/arrange";
import { toCsv } from "../src/logic/csv";
import { everything, UNTOUCHED, visibleRows, withRows, withSubtree } from "../src/logic/expansion";
import { duration, quantity, stepRanges } from "../src/logic/format";
import { fusedElsewhere } from "../src/logic/fused";
import { lineage, moduleForest, outsideNode } from "../src/logic/nodes";
import { choices } from "../src/logic/recordings";
import { findSelected } from "../src/logic/selection";
import { hashWithView, viewFromHash } from "../src/state/view";

/** Each line is `path class forward-self-time`, summed over two steps. */
function treeOf(drawing: string): Tree {
  const lines = drawing
    .trim()
    .split(/\n\s*/)
    .map((line) => line.split(" ") as [string, string, string]);
  const times = (total: number, self: number) => ({
    host_us: total,
    host_self_us: self,
    device_us: null,
    device_self_us: null,
    flops: null,
    counted_host_us: null,
    counted_device_us: null,
  });
  const modules = lines.map(([path, className, self]): ModuleRow => {
    const below = lines.filter(([other]) => `${other}.`.startsWith(`${path}.`));
    const total = below.reduce((sum, line) => sum + Number(line[2]), 0);
    const parts = path.split(".");
    return {
      path,
      name: parts.pop()!,
      parent: parts.join(".") || null,
      class: className,
      calls: 2,
      parameters: null,
      extra_repr: null,
      parts: [],
      forward: times(total, Number(self)),
      backward: times(0, 0),
      recompute: times(0, 0),
      communication: times(0, 0),
      reasons: {},
    };
  });
  const outside = [{ name: "optimizer", host_us: 8, device_us: null, flops: null, parts: [] }];
  return {
    steps: [1, 2],
    idle_steps: [],
    has_shapes: false,
    modules,
    outside,
    total: { host_us: 0, device_us: null, flops: null },
    notes: [],
  };
}

const NET = treeOf(`
  Net Net 2
  Net.head Seq 0
  Net.head.0 Seq 4
  Net.head.0.fc Linear 6
  Net.layers List 0
  Net.layers.0 Block 2
  Net.layers.0.fc Linear 10
  Net.layers.1 Block 4
  Net.layers.1.fc Linear 20
  Net.layers.2 Block 2
  Net.layers.2.conv Conv 8`);
const PLAIN: Arrangement = { fold: false, focus: "", byClass: false, search: "", sort: null };

function arranged(view: Partial<Arrangement>, tree = NET) {
  return arrange(moduleForest(tree, "host"), outsideNode(tree, "host"), { ...PLAIN, ...view });
}

function draw(view: Partial<Arrangement>, expansion = UNTOUCHED): string {
  const { roots, openByDefault } = arranged(view);
  return visibleRows(roots, expansion, openByDefault)
    .map(({ node, level }) => `${">".repeat(level - 1)}${node.label} ${node.figures.total}`)
    .join(", ");
}

const OUTSIDE = "Outside modules 4, >optimizer 4";

test("the heaviest path starts open, and figures are per step", () => {
  assert.equal(draw({}), `Net 29, >head 5, >layers 23, >>0 6, >>1 12, >>>fc 10, >>2 5, ${OUTSIDE}`);
});

test("sorting stays within siblings, and the outside rows stay last", () => {
  assert.equal(
    draw({ sort: { by: "total", ascending: true } }),
    `Net 29, >head 5, >layers 23, >>2 5, >>0 6, >>1 12, >>>fc 10, ${OUTSIDE}`,
  );
  assert.match(draw({ sort: { by: "total", ascending: false } }), /^Net 29, >layers 23, >>1 12/);
});

test("search keeps ancestors, and matches class or path", () => {
  assert.equal(draw({ search: "CONV" }), "Net 29, >layers 23, >>2 5, >>>conv 4");
  assert.equal(draw({ search: "layers.1" }), "Net 29, >layers 23, >>1 12");
  assert.equal(arranged({ search: "linear" }).matches, 3);
  assert.equal(draw({ search: "nothing" }), "");
});

test("focus shows one subtree", () => {
  assert.equal(draw({ focus: "Net.head" }), "head 5, >0 5, >>fc 3");
  assert.equal(draw({ focus: "Gone" }), draw({}));
});

test("only blocks of the same shape fold, and their children add up", () => {
  assert.equal(
    draw({ fold: true, focus: "Net.layers" }),
    "layers 23, >layers.0–1 18, >>fc 15, >2 5",
  );
});

test("a class counts an instance inside another only once", () => {
  assert.equal(
    draw({ byClass: true }),
    `Net 29, Seq 5, Linear 18, List 23, Block 23, Conv 4, ${OUTSIDE}`,
  );
  const classes = arranged({ byClass: true }).roots.filter((node) => node.kind === "class");
  assert.equal(
    classes.reduce((sum, node) => sum + node.figures.self!, 0),
    29,
  );
});

test("a choice for a subtree replaces those inside it, and a later one for a row wins", () => {
  const [, layers, block] = lineage(arranged({}).roots, "Net.layers.0");
  const opened = withSubtree(withRows(UNTOUCHED, [block!], false), layers!, true);
  assert.match(draw({}, opened), />>0 6, >>>fc 5, >>1 12, >>>fc 10, >>2 5, >>>conv 4/);
  assert.match(draw({}, withRows(opened, [block!], false)), />>0 6, >>1 12/);
  assert.equal(draw({}, everything(false)), "Net 29, Outside modules 4");
});

test("the view survives the URL, whatever the names, and leaves the rest of it alone", () => {
  const name = 'a,b&c=d %2C+#"層';
  const view = {
    ...viewFromHash(""),
    recording: name,
    search: name,
    fold: true,
    sort: { by: "self", ascending: true } as const,
    expansion: { rows: new Map([[name, false]]), subtrees: new Map([["", true]]) },
  };
  const hash = hashWithView("#modtime&theirs=1&p.modtime.focus=old", view);
  assert.deepEqual(viewFromHash(hash), view);
  assert.ok(hash.startsWith("#modtime&theirs=1&"));
  assert.deepEqual(viewFromHash("#modtime&p.modtime.sort=%&p.modtime.open=x"), viewFromHash(""));
});

test("CSV holds no formula, and no zero for what is unknown", () => {
  const { roots } = arranged({}, treeOf('=cmd("a",1) @Class 3'));
  assert.deepEqual(toCsv(roots, "host", 6).split("\n").slice(1), [
    `module,"'=cmd(""a"",1)",'@Class,1.5,0,0,0,1.5,1.5,1,,25,,,,`,
    "outside,optimizer,,,,,,4,,,,66.667,,,,",
    "",
  ]);
});

test("numbers get three digits and a fitting unit", () => {
  const text = ({ number, unit }: { number: string; unit: string }) => number + unit;
  assert.deepEqual([0.25, 9.996, 999.6, 12345, 4e9].map(duration).map(text), [
    "250ns",
    "10.0µs",
    "1.00ms",
    "12.3ms",
    "4000s",
  ]);
  assert.deepEqual([128, 11_689_512].map(quantity).map(text), ["128", "11.7M"]);
  assert.equal(stepRanges([1, 2, 3, 5, 7, 8]), "1-3,5,7-8");
});

test("switching the worker keeps the cycle where it can", () => {
  const all = ["a1", "a2", "b1", "b2", "c1"].map((id) => ({
    id,
    run: ".",
    worker: id[0]!,
    cycle: Number(id[1]),
    written_ms: 0,
    version: "",
    has_trace: true,
  }));
  assert.deepEqual(
    choices(all, all[1]!, "worker").map((it) => it.id),
    ["a2", "b2", "c1"],
  );
});

test("a matching block keeps all its children, but a matching root does not", () => {
  const tree = treeOf(
    "AttnNet Net 0\nAttnNet.fc Linear 2\nAttnNet.attn A 0\nAttnNet.attn.q Linear 2\nAttnNet.attn.attn_drop D 2",
  );
  const [root] = arranged({ search: "attn" }, tree).roots;
  assert.deepEqual(
    root!.children.map((it) => it.children.map((it) => it.label)),
    [["q", "attn_drop"]],
  );
});

test("folding does not hide a module from search or focus", () => {
  assert.equal(draw({ fold: true, search: "layers.1" }), draw({ search: "layers.1" }));
  assert.equal(draw({ fold: true, focus: "Net.layers.1" }), "1 12, >fc 10");
  assert.equal(draw({ fold: true, focus: "Net.layers.0–1" }), "layers.0–1 18, >fc 15");
});

test("blocks whose children have other names do not fold", () => {
  const tree = treeOf("M M 0\nM.0 B 0\nM.0.enc L 2\nM.1 B 0\nM.1.dec L 2");
  assert.equal(arranged({ fold: true }, tree).roots[0]!.children.length, 2);
});

function partOf(label: string, host_us: number, modules: string[] = []): Part {
  const none = { host_us: 0, device_us: null };
  const forward = { host_us, device_us: null };
  return { label, modules, forward, backward: none, recompute: none, communication: none };
}

function blocksWithParts(): Tree {
  const tree = treeOf("M M 2\nM.0 B 20\nM.0.a L 0\nM.0.b L 0\nM.1 B 20\nM.1.a L 0\nM.1.b L 0");
  tree.modules[0]!.parts = [partOf("idle", 0, ["M.0.a"]), partOf("across", 2, ["M.0.b", "M.1.a"])];
  tree.modules[1]!.parts = [partOf("fused: a, b", 8, ["M.0.a", "M.0.b"]), partOf("region", 2)];
  tree.modules[4]!.parts = [partOf("region", 10), partOf("fused: a, b", 6, ["M.1.a", "M.1.b"])];
  return tree;
}

test("a fold adds up the parts of its blocks by label", () => {
  const fold = lineage(arranged({ fold: true }, blocksWithParts()).roots, "M.0–1").at(-1)!;
  assert.deepEqual(
    fold.children.map((it) => `${it.kind} ${it.label} ${it.figures.total} ×${it.count}`),
    ["part fused: a, b 7 ×2", "part region 6 ×2", "fold a 0 ×2", "fold b 0 ×2"],
  );
});

test("a part selects its owner, but a module may be named like one", () => {
  const selected = (tree: Tree, key: string) =>
    findSelected(
      moduleForest(tree, "host"),
      outsideNode(tree, "host"),
      { ...PLAIN, fold: true },
      key,
    )?.key;
  assert.equal(selected(treeOf("M M 0\nM.e L 2\nM.e[0] L 2"), "M.e[0]"), "M.e[0]");
  assert.deepEqual(
    ["M.0[1]", "M.0–1[0]", "outside:data loading[0]", "M.gone[0]"].map((key) =>
      selected(blocksWithParts(), key),
    ),
    ["M.0", "M.0–1", "outside:data loading", undefined],
  );
});

test("only the fused kernels that count for another row are elsewhere", () => {
  const keys = (row: number) =>
    fusedElsewhere(blocksWithParts(), "host", [row]).map((it) => it.key);
  assert.deepEqual([0, 1, 2, 3].map(keys), [[], ["M[1]"], ["M.0[0]"], ["M[1]", "M.0[0]"]]);
});
