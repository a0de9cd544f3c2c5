"""What the next release will be asked. The test asks only what `released/` holds."""

TABLES = ("tree", "overview", "ops", "kernels", "calls", "memory")

# Each is run for JSON and for CSV.
TABLE_COMMANDS = [
    *(
        f"{table} logs/{run}"
        for table in ("tree", "overview", "ops", "memory")
        for run in ("plain", "compiled", "job --worker rank0", "before")
    ),
    *(f"{table} summaries/before" for table in ("tree", "overview", "memory")),
    *(f"tree {kind}/{run}" for kind in ("summaries", "traces") for run in ("plain", "compiled")),
    "tree traces/before --steps 1,3 --clock host --sort total --depth 1 --peak-tflops 2",
    "tree logs --run before --cycle 1 --sort self --threshold 30%",
    *(f"tree logs/before --sort {by} --depth 1" for by in ("forward", "backward", "flops")),
    *(f"tree logs/plain --sort {by}" for by in ("calls", "parameters")),
    "overview logs/before --module block --phase recompute --steps 2-3",
    "overview logs/before --module outside:",
    "ops logs/before --module Net.block --phase backward --steps 2",
    "ops logs/before --module optimizer --kinds all",
    "ops logs/compiled --module 1",
    *(f"ops logs/before --group-by {key} --limit 6" for key in ("shape", "module", "site")),
    *(f"ops logs/before --sort {by} --clock host --limit 4" for by in ("total", "mean", "calls")),
    "ops logs/before --sort name --kinds range,dataloader,runtime --full-names",
    "kernels logs/before",
    "kernels logs/plain",
    "kernels logs/before --module block --phase forward --steps 1",
    *(f"kernels logs/before --sort {by} --limit 2" for by in ("mean", "max", "calls", "name")),
    "calls logs/before --steps 2 --kinds all",
    "calls logs/before --module block.fc --phase recompute --offset 1 --limit 2",
    "calls logs/compiled --limit 12",
    "memory logs/before --show live",
    "memory logs/before --at-ms 13 --device cuda:0 --limit 2",
    "memory logs/before --show operators",
    "memory logs/before --module block --phase forward --steps 2",
    *(f"memory logs/before --sort {by} --limit 2" for by in ("retained", "peak", "allocated")),
    "memory logs/compiled --sort parameters --limit 2",
    "diff logs/before logs/after",
    "diff summaries/before traces/after --clock host --noise 0 --steps 2-3 --base-steps 1-2",
    "diff logs/before logs/after --fail-above 5%",
    "diff logs/before logs/after --fail-above 50% --limit 1 --full-names",
    "diff logs/plain logs/compiled",
    "ranks logs/job",
    "ranks summaries --run job --cycle 1 --steps 1-2 --module Net.b --limit 1",
    "tree logs/before --clock critical --sort critical --depth 1 --threshold 20%",
    "tree logs/before --module *.fc",
    "tree logs/before --range attention --depth 0",
    "tree logs/before --flat",
    "tree logs/before --flat --phase backward --clock host --module block --limit 1",
    "tree logs/compiled --group-by class",
    "overview logs/before --range attention --steps 2",
    *(f"{table} logs/before --range attention --steps 2" for table in ("ops", "kernels", "calls")),
    "memory logs/before --range attention --limit 3",
    "calls logs/before --search relu --steps 1",
    "whatif logs/before",
    "whatif logs/before --faster block=2 optimizer=inf",
    "whatif logs/before --faster host=2 device=0.25 communication=free --steps 2-3",
    "whatif logs/before --faster all=2 --module block --phase backward",
    "whatif logs/before --faster all=2 --range attention",
    "whatif logs/before --faster range:attention=2 *.fc=4 'data loading=inf'",
    "generation more/generation",
    "generation more/generation-summary --clock critical --depth 1 --threshold 50%",
    "overview more/generation --steps prefill",
    "ops more/generation --steps decode --limit 3",
    "tree more/compiled --depth 0",
    *(f"{table} more/compiled" for table in ("overview", "memory")),
    "tree more/job --worker rank1 --flat",
    "ranks more/job",
    "tree more/replayed --capture more/captured --flat",
    "kernels more/replayed --capture more/captured/w.1.pt.trace.json --module act",
    "tree more/replayed-beside --group-by class",
    "diff logs/before logs/after --clock critical --range attention",
    "diff more/light more/heavy --fail-above 10%",
    "diff more/light more/heavy --fail-above 10% --noise 100% --fail-memory-above 25%",
    "diff more/light more/heavy --fail-memory-above 5%",
    "diff more/light more/heavy --also-base more/light-again --also-new more/heavy-again",
    "MODTIME_COLLECTIVES=multi_tensor overview logs/before --steps 2",
]

# Only their exit status is promised.
OTHER_COMMANDS = [
    *(f"{table} logs/before" for table in TABLES),
    "diff logs/before logs/after --format markdown",
    "ranks logs/job",
    "report logs/before logs/after -o report.html --steps 1-3",
    "summarize logs",
    "tree nowhere",
    "tree logs/before --steps 9",
    "tree logs/before --sort nothing",
    "tree logs/before --depth -1",
    "ops logs/before --module nothing",
    "ops logs/before --limit -1",
    "ops summaries/before",
    "memory logs/before --device cuda:7",
    "--version",
    *(f"{table} logs/before --wide --format markdown" for table in TABLES),
    "tree logs/before --unfold --full-names",
    "generation more/generation --format markdown",
    "whatif logs/before --faster block=2 --format markdown",
    "ranks logs/job --wide --format markdown",
    "report more/replayed --capture more/captured",
    *(
        f"diff logs/before logs/after --fail-above 15% --gate-module {module}"
        for module in ("*.fc", "embed", "nothing")
    ),
    "diff logs/before logs/after --fail-above 5% --steps 2",
    "diff logs/plain logs/plain --fail-memory-above 5%",
    "diff logs/before logs/plain --fail-above 5%",
    "generation logs/before",
    "whatif summaries/before --faster block=2",
    *(f"whatif logs/before --faster {target}" for target in ("nothing=2", "block=fast")),
    "tree logs/before --range nothing",
    "tree logs/before --phase backward",
    "tree more/replayed --capture nowhere",
    "ops logs/before --clock critical",
    "ranks logs/job --range nothing",
    "MODTIME_MAX_NESTING=1 tree traces/before",
]

PYTHON_CALLS = [
    "load('logs/before').path",
    "load('logs', run='job', worker='rank1', cycle=1).steps",
    "load('logs/before').tree(steps=[2, 3], depth=1, sort='total', threshold=1).to_dict()",
    "json.loads(load('logs/before').overview(steps=2, module='embed').to_json())",
    "load('logs/before').ops(steps=range(2, 4), kinds=['kernel', 'copy'], limit=3).to_dict()",
    "load('logs/before').kernels(steps='2', phase='communication').to_dict()",
    "load('logs/before').calls(module='embed', steps=1).to_dict()",
    "load('logs/before').memory(at_ms=13.5).to_dict()",
    "load('logs/before').diff(load('logs/after'), fail_above=5).failed",
    "load('logs/before').diff('logs/after').to_markdown().count('| Base | New |') > 0",
    "load('logs/job').ranks(steps=[1, 2]).to_dict()['straggler']",
    "load('logs/after').to_html(base='logs/before', steps='1-3').startswith('<!doctype html>')",
    "'Net' in repr(load('logs/before')) and '<iframe' in load('logs/before')._repr_html_()",
    "isinstance(load('logs/before').tree(), Tree) and issubclass(Tree, Table)",
    "isinstance(load('logs/plain').diff('logs/plain'), Diff) and issubclass(Diff, Table)",
    "isinstance(load('logs/plain'), Profile) and isinstance(load('logs/plain').ops(), Table)",
    "issubclass(ModtimeError, ValueError) and issubclass(ModtimeWarning, UserWarning)",
    "load('nowhere')",
    "load('logs/before').tree(clock='wall')",
    "load('logs/before').ops(group_by='colour')",
    "load('logs/before').calls(kinds='nothing')",
    "load('logs/before').overview(module='nothing')",
    "load('logs/before').memory(show='operators', sort='peak')",
    "load('logs/before').whatif({'block': 2, 'optimizer': float('inf')}, steps=2).to_dict()",
    "load('more/generation-trace').generation(depth=0).to_dict()['per_token_us']",
    "load('more/generation').ops(steps='prefill').to_dict()['steps']",
    "load('more/replayed', capture='more/captured').kernels(module='fc').to_dict()['total']",
    "load('logs/before').tree(flat=True, range='attention', clock='critical', limit=1).to_dict()",
    "load('logs/before').calls(search='relu').to_dict()['count']",
    "load('logs/before').diff('logs/after', fail_above=15, gate_module='*.fc').failed",
    "load('more/light').diff('more/heavy', fail_above=10, noise=100).failed",
    "load('more/light').diff('more/heavy', fail_memory_above=5).failed",
    "load('logs/before').diff('logs/after', also_base=[load('traces/before')], "
    "also_new=['traces/after']).to_dict()['new']",
    "[line.count('| 602 µs |') for line in load('logs/before').tree().to_markdown().splitlines() "
    "if 'embed' in line]",
    "'aten::mm' in load('logs/before').ops(wide=True).to_markdown()",
    "'embed' in str(load('logs/before').tree(unfold=True, wide=True))",
    "load('logs/before').whatif({'nothing': 2})",
    "load('logs/before').generation()",
]

REQUESTS = [
    "recordings",
    *(f"{route}?recording=before/w.1" for route in ("tree", "overview", "findings", "ops")),
    "tree?recording=compiled/w.1&steps=2&wait=60",
    "overview?recording=before/w.1&module=Net.block&phase=backward&steps=1,4",
    "ops?recording=before/w.1&group_by=module&kinds=kernel&phase=forward",
    "kernels?recording=before/w.1&module=Net.embed",
    "calls?recording=before/w.1&offset=3&limit=5&kinds=operator,runtime",
    "calls?recording=before/w.1&module=Net.embed&limit=0",
    "trace?recording=before/w.1",
    "tree",
    "tree?recording=nothing",
    "tree?recording=before/w.1&steps=9",
    "tree?recording=before/w.1&wait=soon",
    "calls?recording=before/w.1&limit=many",
    "ops?recording=before/w.1&module=nothing",
    "whatif?recording=before/w.1&faster=Net.block=2&faster=optimizer=inf&steps=2",
    "whatif?recording=before/w.1&faster=nothing=2",
    "ops?recording=before/w.1&range=attention",
    "calls?recording=before/w.1&search=relu&steps=1",
]


# Each is turned into a DataFrame.
FRAMES = [
    "load('logs/before').tree(depth=0)",
    "load('logs/before').tree(flat=True, limit=2)",
    "load('logs/before').overview()",
    "load('logs/before').whatif({'block': 2})",
    "load('more/generation').generation()",
    *(f"load('logs/before').{table}(limit=2)" for table in ("ops", "kernels", "calls", "memory")),
    "load('more/light').diff('more/heavy')",
    "load('logs/job').ranks()",
]

# The arguments of `modtime run`. Each run of `tiny` takes seconds to import torch.
RUNS = [
    "tiny.py train 10 3",
    "-o out --skip 2 --steps 2 --stop --shapes --memory --stacks -m tiny train 10 3",
    "--output out --skip 3 --steps 1 --every 5 --keep 1 --record-shapes --profile-memory "
    "--with-stack python tiny.py infer 11",
    "--steps 1 --every 5 tiny.py infer 24",
    "greet.py 0 --steps 1 -o out",
    "-m greet 4 --stop",
    "python greet.py 5",
    "",
    "nothing.py",
    *(f"{bad} greet.py 0" for bad in ("--skip -1", "--steps 0", "--keep 0")),
]

# The docs promise how many steps of a generation are recorded, but not their numbers.
UNNUMBERED_RUNS = ["tiny.py generate 20"]

# Their names are those of `recorders.Workbench`.
RECORDING_CALLS = [
    "measure(net, batch)",
    "measure(net, (batch, 2), backward=False, steps=2, warmup=1, dir_name='out')",
    "measure(net, {'batch': batch, 'scale': 2}, record_shapes=True, profile_memory=True)",
    "measure(net.eval(), batch, steps=1, with_stack=True)",
    "measure(train_step)",
    "measure(lambda: [train_step(), 1 / 0])",
    "measure(lambda: generate(20))",
    "measure(lambda: generate(20), steps=5)",
    "measure(net, batch, warmup=0)",
    "measure(net, batch, steps=0)",
    "profiled(modtime_handler('out'))",
    "profiled(modtime_handler('out', 'worker', True, model={'generator': net}))",
]


def questions():
    views = (*TABLES, "whatif", "generation", "diff", "ranks")
    methods = [f"Profile.{name}" for name in (*views, "to_html")]
    subjects = {
        "table": TABLE_COMMANDS,
        "exit_status": OTHER_COMMANDS,
        "flags": (*views, "report", "summarize", "demo", "run"),
        "python": PYTHON_CALLS,
        "frame": FRAMES,
        "signature": ("modtime_handler", "load", "measure", *methods),
        "request": REQUESTS,
        "run": RUNS,
        "unnumbered_run": UNNUMBERED_RUNS,
        "recording": RECORDING_CALLS,
    }
    return [f"{asker}: {subject}" for asker in subjects for subject in subjects[asker]]
