"""Every kind of note, declared once. The gate, the diff, the tab and the reference read this."""

from tb_modtime.notes.note import BySurface, Note, NoteKind

TOPICS: dict[str, tuple[NoteKind, ...]] = {
    "Something was not recorded": (
        NoteKind(
            "no_modules",
            "The trace has no module calls, so the tree has no modules. In a diff, one or both "
            "runs have none.",
            "Record with `modtime_handler`, or pass `with_stack=True` to the profiler. Both need "
            "`ProfilerActivity.CPU`. In a diff, compare the operators.",
        ),
        NoteKind(
            "no_device_time",
            "The trace has no GPU work, so all times are host times. In a file that ends early, "
            "there is none before the cut.",
            "The message says why. If the model runs on a GPU, add `ProfilerActivity.CUDA` to the "
            "profiler's activities.",
        ),
        NoteKind(
            "lost_device_events",
            "Some kernels were launched, but are not in the trace. The profiler drops them once "
            "its buffer is full, by default at 128 MB. Those steps are left out, unless no "
            "complete step can stand in, as for a prefill: its device times are then too low. In "
            "the ranks, a rank has no complete step.",
            "Record fewer steps.",
            matters_in_diff=True,
        ),
        NoteKind(
            "last_kernels_missing",
            "The kernels that were launched in the last moments of the trace are not in it, as "
            "happens on ROCm. The last step still counts.",
            "For exact device times, leave the last step out.",
        ),
        NoteKind(
            "no_steps",
            "The trace marks no steps, so all of it counts as one.",
            "For times per step, give the profiler a `schedule` and call `profiler.step()`.",
        ),
        NoteKind(
            "no_shapes",
            "The trace has no input shapes.",
            "Pass `record_shapes=True` to the profiler.",
        ),
        NoteKind(
            "cannot_fold",
            "In the tab, nothing can be folded: the recording has neither parameter counts nor "
            "input shapes, or an earlier release wrote its summary without them.",
            "Record with `modtime_handler` or `record_shapes=True`, or group by class.",
        ),
        NoteKind(
            "no_stacks",
            "The trace has no Python call sites.",
            "Pass `with_stack=True` to the profiler.",
        ),
        NoteKind(
            "too_many_shared_rows",
            "A module that is used in several places gets a row in each, and there are more "
            "places than the limit allows. Calls in the further places count for another row of "
            "the module.",
            "Raise `MODTIME_MAX_SHARED_ROWS`, and open the trace without its summary.",
        ),
        NoteKind(
            "unrecorded_calls",
            "Some modules were called, but the profiler did not record the calls.",
            "Include `ProfilerActivity.CPU`. If they run on other threads, pass "
            "`experimental_config=torch.profiler._ExperimentalConfig(profile_all_threads=True)` "
            "to the profiler.",
        ),
        NoteKind(
            "unsupported_device",
            "The trace has MTIA device events, which are not counted.",
            "Use the host times.",
        ),
    ),
    "Steps": (
        NoteKind(
            "idle_steps",
            "In some steps the model did not run in full, as in the one that a loop's last "
            "`profiler.step()` begins. The message says whether they are included.",
            "Nothing. Use `--steps` to choose otherwise.",
        ),
        NoteKind(
            "no_work",
            "The model did not run in any of the chosen steps. This is usual for a last cycle, "
            "when the loop ends right after `profiler.step()`.",
            "Choose other steps or an earlier cycle, or let the loop run longer.",
            bars_gate=True,
            matters_in_diff=True,
        ),
        NoteKind(
            "starts_in_backward",
            "The first step begins with a backward pass whose forward was not recorded, as under "
            "Lightning.",
            "Nothing. Means leave that step out.",
        ),
        NoteKind(
            "no_optimizer_step",
            "The steps compute gradients, but no optimizer ran in them. With gradient "
            "accumulation, its time is missing.",
            "Call `profiler.step()` once for each update, not for each batch. If you use no "
            "`torch.optim` optimizer, ignore this.",
        ),
        NoteKind(
            "gradient_accumulation",
            "The optimizer ran in only some steps, so its share of the mean may be off.",
            "Call `profiler.step()` once for each update, not for each batch.",
            matters_in_diff=True,
        ),
        NoteKind(
            "skipped_update",
            "The optimizer did not run in some steps, as when `GradScaler` finds an overflow.",
            "Record later steps: raise `--skip`, `warmup` or the schedule's `wait`.",
            matters_in_diff=True,
        ),
        NoteKind(
            "recording_cost",
            "How much of the step was the profiler's own cost, and how long a step took without "
            "the profiler, if `modtime run` or `measure` timed that.",
            "To see the recording itself, pass `--as-recorded`.",
        ),
        NoteKind(
            "as_recorded",
            "The profiler's own cost is left in the times: it was not measured, you asked for "
            "that, or the view lists single calls or ranks. Text says this in its title.",
            "Our handler, `modtime run` and `measure` measure that cost, unless [something is in "
            "the way](../recording-cost.md#what-stays-in).",
        ),
        NoteKind(
            "unlike_timed_steps",
            "Even without the profiler's cost, the step is over 15% longer or shorter than steps "
            "that were timed without the profiler.",
            "Record more steps, on a quiet machine, and without stacks. Collectives keep their "
            "recorded length, and a DataLoader's workers may have got ahead in either steps.",
        ),
        NoteKind(
            "not_warmed_up",
            "`modtime run` recorded the script's first steps or its first generation, which may "
            "include one-off work.",
            "Let the script run longer, lower `--skip`, or generate twice.",
            matters_in_diff=True,
        ),
        NoteKind(
            "unfinished_steps",
            "The script left its loop in this step, or `modtime run` stopped recording because "
            "the step took too long or too much memory. Means leave it out.",
            "Nothing",
        ),
        NoteKind(
            "warm_up_steps",
            "These steps are from a short generation before the one that is shown. Means leave "
            "them out.",
            "Nothing",
        ),
        NoteKind(
            "odd_steps",
            "A step has over a quarter more module calls than usual. It may hold a validation or "
            "other work.",
            BySurface(
                terminal="--steps shows such a step alone.",
                tab="The Steps list shows such a step alone.",
            ),
            matters_in_diff=True,
        ),
        NoteKind(
            "unclear_tokens",
            "The calls of a generation could not be divided into tokens, or did not match the "
            "number of tokens that the function returned.",
            "Give `measure` the whole generation, and divide its step time by the tokens.",
        ),
        NoteKind(
            "not_the_job",
            "By the ledger, the recorded steps stand for less than half of the job, or are unlike "
            "its other steps. The message says how to record what matters.",
            "`modtime ledger` shows the job.",
        ),
        NoteKind(
            "before_capture",
            "The script later captured its step in a CUDA graph. These steps are the warm-up, and "
            "the replays may be much faster.",
            "To profile the replays, put a profiler with `modtime_handler` around them.",
            matters_in_diff=True,
        ),
        NoteKind(
            "not_restored",
            "The measured function changed tensors that `measure` had not found beforehand, so "
            "they were not put back.",
            "Refer to those tensors in the function itself, or pass them among its inputs.",
        ),
        NoteKind(
            "graph_not_restored",
            "The measured function replays a CUDA graph, which may write to tensors that "
            "`measure` has not saved.",
            "Refer to those tensors in the function itself, or pass them among its inputs.",
        ),
        NoteKind(
            "generation",
            "The steps are those of a text generation: a prefill, which reads the prompt, and a "
            "decode step for each token. Means are of the decode steps.",
            BySurface(
                terminal="Choose one with --steps prefill or --steps decode, or see both with: "
                "modtime generation",
                tab="The Steps list has both.",
            ),
            matters_in_diff=True,
        ),
    ),
    "Time that is not where you expect it": (
        NoteKind(
            "unmatched_launches",
            'Some device events were launched before the recording began. They count as "launched '
            'before recording". In the ranks, they add to the figures of the steps named.',
            "Use `--steps` to choose the later steps, which have none.",
            matters_in_diff=True,
        ),
        NoteKind(
            "unrecorded_launches",
            "Some device events were launched during the recording, by driver calls that the "
            'profiler does not record. They count as "other".',
            "Find them by name in `modtime kernels`.",
        ),
        NoteKind(
            "merged_processes",
            "The file holds several ranks. Each kernel is matched within its own process, and "
            "times are sums over the ranks. Critical time is not reliable, and backward may be "
            "linked to another rank's forward.",
            "Open each rank's own trace.",
            matters_in_diff=True,
        ),
        NoteKind(
            "unlinked_backward",
            "Some backward nodes belong to a forward pass that was not recorded. Their time is "
            "outside the modules.",
            "Record the forward pass together with its backward.",
        ),
        NoteKind(
            "functional_recompute",
            "A checkpointed function runs operators outside any module call, in a backward pass "
            "with `create_graph=True`. Running them again counts as the backward of the module "
            "that first needed them.",
            "Checkpoint a module instead of a function, to see that time as recompute.",
        ),
        NoteKind(
            "nested_recompute",
            "Checkpoints with `use_reentrant=False` are nested, and the outer function went on "
            "after the inner one. What both run again outside module calls counts for the module "
            "that called the outer one.",
            "Checkpoint a module instead of the inner function, or leave early stopping on.",
        ),
        NoteKind(
            "unnamed_time",
            "Over a third of the host or device time is in no module and no range, and there are "
            "no stacks.",
            "Pass `with_stack=True` to the profiler, or wrap your code in "
            "`torch.profiler.record_function`.",
        ),
        NoteKind(
            "concurrent_threads",
            "Host threads worked at the same time, so host times add up to over 1% more than the "
            "wall time.",
            "Do not read the sum of the rows as the length of the step.",
        ),
    ),
    "Compiled code, TorchScript and CUDA graphs": (
        NoteKind(
            "compiled_region",
            "A `torch.compile` region is timed as a whole.",
            "Make the handler with `compiled=True` before the model first runs. Use the Inductor "
            "back end, without `cpp_wrapper`.",
        ),
        NoteKind(
            "compiled_share",
            "Says how much of the time in compiled regions was attributed to modules, and how "
            "much is in fused kernels.",
            "Nothing. What is not attributed is guards, code that the compiler added, and kernels "
            "that also do work from outside the modules.",
        ),
        NoteKind(
            "fused_elsewhere",
            "Some of the selected module's work is in kernels shared with other modules. That "
            "work is an ancestor's self time.",
            "Select the ancestor that the message names.",
        ),
        NoteKind(
            "unseen_module",
            "The selected module leaves no event of its own in the trace. Any time it took is an "
            "ancestor's.",
            "Select its parent. In the tree, the module's row gives the reason.",
        ),
        NoteKind(
            "torchscript",
            "TorchScript hides the layers inside it.",
            "Profile the plain module.",
        ),
        NoteKind(
            "exported_graph",
            "An exported program runs as one flat graph, which calls no layers.",
            "Profile `torch.export.unflatten(program)`.",
        ),
        NoteKind(
            "graph_launch",
            "Some replays of a CUDA graph have no recorded capture that fits, so all their "
            "kernels count for the place of the launch. The message says why. To see the layers, "
            "record the capture into a folder `capture_traces` beside the trace.",
            BySurface(
                terminal="A capture in another folder can be named with --capture.",
                tab="The tab looks for the capture in the log directory on each reload.",
            ),
        ),
        NoteKind(
            "graph_matched",
            "Says how many replayed kernels got their module from a capture, from which file, and "
            "on what evidence.",
            "Nothing",
        ),
        NoteKind(
            "graph_capture",
            "The trace holds a capture, whose calls run no kernels.",
            "Open the recording that replays the graph.",
        ),
        NoteKind(
            "unused_capture",
            "`--capture` was given, but no replayed kernel is left to match.",
            "Check that the path is that of the replays.",
        ),
    ),
    "What-if": (
        NoteKind(
            "empty_target",
            "No recorded work belongs to a target, or none is above its roof. It changes nothing.",
            "Check the target, and the selected module, phase and range.",
        ),
        NoteKind(
            "earlier_work",
            "Some steps wait for work that was launched before recording, which makes the step "
            "and the gain seem larger. The message says whether they are included.",
            "If they are, use `--steps` to choose the later steps.",
        ),
        NoteKind(
            "waits_for_workers",
            "The loop waits for a DataLoader's workers. If that takes over a tenth of the steps, "
            "they set its pace, and making anything else faster gains nothing. A shorter wait may "
            "only be the time to fetch a batch, so the replay leaves it as it is.",
            "Raise `num_workers` first, and record again.",
        ),
    ),
    "Operators and calls": (
        NoteKind(
            "operators_as_recorded",
            "Operators keep the times that torch's table has, while the tree takes off the "
            "profiler's own cost. The message gives the difference.",
            "Pass `--as-recorded` to the tree to get the same times there.",
        ),
        NoteKind(
            "host_total_differs",
            "The table's host total is over 1% above the tree's. Like torch's, it also counts "
            "threads that only wait, and calls outside the steps.",
            "Use the tree for a module's time, and this table to compare with torch.",
        ),
        NoteKind(
            "unlisted_host_time",
            "Over a third of the host time is in none of the listed rows. It is in Python, or in "
            "calls of other kinds.",
            "Add `--kinds all` to list the other kinds.",
        ),
        NoteKind(
            "unlisted_device_time",
            "Over 1% of the device time was launched by none of the listed rows.",
            BySurface(
                terminal="--kinds kernel,copy lists all of it.",
                tab="The kinds kernel and copy have all of it.",
            ),
        ),
        NoteKind(
            "nested_calls",
            "An operator calls itself, so its total counts some time twice and is over 100%.",
            "Go by its self time.",
        ),
        NoteKind(
            "sites_are_functions",
            "A call site's line is that of the function's `def`, because torch records no other.",
            "Look for the call inside that function.",
        ),
        NoteKind(
            "other_kinds",
            "The list of calls is empty, but calls of other kinds exist.",
            "Choose the kinds that the message names.",
        ),
    ),
    "Memory and FLOPs": (
        NoteKind(
            "no_memory",
            "There are no allocations to show. Memory was not recorded, the trace's format is too "
            "old, or nothing was allocated on this device.",
            "Pass `profile_memory=True` to the profiler, record with a newer torch, or choose "
            "another `--device`.",
        ),
        NoteKind(
            "cpu_memory",
            "On the CPU, torch counts only tensors that were made while it profiled memory, and "
            "the trace has no list of the others. That usually leaves out the parameters.",
            "Record with this release's `modtime_handler`, `measure` or `modtime run --memory`.",
        ),
        NoteKind(
            "no_budget",
            "The budget is missing, or some of its purposes are unknown and count as other.",
            "The message says why.",
        ),
        NoteKind(
            "out_of_memory",
            "An allocation failed, and no module, backward node or optimizer began after it. That "
            "step is the one that the memory view shows, and means of time leave it out.",
            BySurface(
                "`modtime memory` shows what was live then.",
                "The view Memory shows what was live then.",
            ),
            bars_gate=True,
            matters_in_diff=True,
        ),
        NoteKind(
            "blocks_left_out",
            "A plan does not consider some blocks, as the effect of checkpointing them is unknown.",
            "Record without `torch.compile` and checkpointing, with a batch that fits.",
        ),
        NoteKind(
            "unsure_batch",
            "The peak of another batch is less sure than usual. The message says why.",
            "Record near the batch that you ask about.",
        ),
        NoteKind(
            "cache_is_on",
            "A checkpointed module is given a key-value cache, as transformers does by default. "
            "The lines to paste turn it off.",
            "For an exact peak, record with `model.config.use_cache = False`.",
        ),
        NoteKind(
            "statistics_twice",
            "A checkpointed module has layers with running statistics, which it updates twice.",
            "For the same averages, set a BatchNorm's `momentum` to `1 - (1 - momentum) ** 0.5`.",
        ),
        NoteKind(
            "different_memory",
            "In a diff, only one run's peak on the CPU counts what existed before the recording, "
            "so the peaks are not compared.",
            "Record both with the same release.",
        ),
        NoteKind(
            "nothing_retained",
            "The chosen steps have no backward pass, so there are no retained bytes.",
            "Nothing, for inference. Otherwise choose a training step.",
        ),
        NoteKind(
            "no_parameter_bytes",
            "The size of some or all parameters is unknown. The trace is from another handler, or "
            "they could not be measured when the cycle ended.",
            "Record with `modtime_handler`, and keep the modules alive until the cycle ends.",
        ),
        NoteKind(
            "unknown_flops",
            "The trace lacks the arguments of some operators, or has sparse products or graph "
            "replays. The FLOPs and bytes of the modules around them are unknown.",
            "Record with a current torch, and without CUDA graphs.",
        ),
        NoteKind(
            "no_flop_rate",
            "FLOP/s needs device time, and the trace has only the host's time for launching the "
            "work.",
            "Add `ProfilerActivity.CUDA`.",
        ),
    ),
    "Choosing and reading files": (
        NoteKind(
            "unreadable_newest",
            "The newest recording cannot be read, so an older one is shown.",
            "Copy or record the file that the message names again.",
            bars_gate=True,
            matters_in_diff=True,
        ),
        NoteKind(
            "several_ledgers",
            "The folder has several ledgers. That of the newest job's first rank is shown.",
            BySurface(
                terminal="Choose with --run or --worker.", tab="Choose another in the top bar."
            ),
        ),
        NoteKind(
            "job_not_ended",
            "The ledger was written while the job ran. The job still runs, or it was killed.",
            "Look again later.",
        ),
        NoteKind(
            "job_crashed",
            "The script ended with an exception that nothing caught.",
            "See its traceback, and what `modtime run` printed after that.",
        ),
        NoteKind(
            "ledger_stopped",
            "The ledger ends before the script would have: at `--stop`, at the script's own "
            "profiler, or where it captured its step in a CUDA graph.",
            "For the whole job, run it without those.",
        ),
        NoteKind(
            "host_clock",
            "The job uses a device, which the ledger never waits for. Work that is still queued "
            "counts for whatever next waits for it.",
            "Trust sums over many steps more than single steps.",
        ),
        NoteKind(
            "several_recordings",
            "The folder has several recordings. The newest in which something ran is shown.",
            BySurface(
                terminal="Choose with --run, --worker or --cycle.",
                tab="Choose another in the top bar.",
            ),
            matters_in_diff=True,
        ),
        NoteKind(
            "summary_ignored",
            "The summary is damaged, is from a newer release, or was written for a trace of "
            "another size. The trace was read instead.",
            "Upgrade tb_modtime if the summary is newer. Otherwise delete it and run `modtime "
            "summarize`.",
        ),
        NoteKind(
            "trace_ignored",
            "The trace is unreadable or incomplete, so its summary is shown instead.",
            "Copy the trace again, or wait until the copy is finished.",
            matters_in_diff=True,
        ),
        NoteKind(
            "only_the_tree",
            "The summary holds only times by module, and its trace is missing. FLOPs, memory and "
            "collectives need the trace.",
            "Put the trace beside the summary.",
        ),
        NoteKind(
            "partial_findings",
            "The trace is missing or cannot be used, so findings have no replayed gain, and those "
            "about single calls were not looked for.",
            "Put the whole trace beside the summary.",
        ),
        NoteKind(
            "old_summary",
            "An earlier release wrote the summary, and its trace is missing. So there are no "
            "ranges, functions or critical time.",
            "Put the trace beside the summary.",
        ),
    ),
    "Damaged traces": (
        NoteKind(
            "repaired",
            "The trace had invalid JSON, which was repaired in memory.",
            "Nothing. No event was lost, though some may lack their arguments.",
        ),
        NoteKind(
            "dropped_events",
            "Some events could not be read, and were left out.",
            "Record again if there are many.",
            matters_in_diff=True,
        ),
        NoteKind(
            "untimed_events",
            "Some events had a missing or impossible time, and were left out.",
            "Record again if there are many.",
            matters_in_diff=True,
        ),
        NoteKind(
            "unusable_memory_events",
            "Some memory events had no address, size or total, and were left out.",
            "Treat the memory figures as incomplete. Times are not affected.",
        ),
        NoteKind(
            "cut_off",
            "The file ends early. Any step may lack events, so times can be too low. In the "
            "ranks, this is so for at least one rank.",
            "Wait if the file is still being written or copied. Otherwise record again.",
            bars_gate=True,
            matters_in_diff=True,
        ),
        NoteKind(
            "several_traces",
            "The file holds several traces, and only the first was read.",
            "Write each trace to its own file.",
        ),
        NoteKind(
            "damaged_metadata",
            "Part of the trace's metadata is not valid JSON, and was skipped.",
            "If you call `add_metadata_json`, check that its value is valid JSON.",
        ),
        NoteKind(
            "unreadable_module_table",
            "The trace's list of modules is damaged, or is from a newer release. Paths come from "
            "the markers, without classes and parameters.",
            "Upgrade tb_modtime, or record again.",
        ),
    ),
    "Diff": (
        NoteKind(
            "too_few_steps",
            "A run has only one step, so a change cannot be told from noise. In the ranks, the "
            "straggler may have been late by chance.",
            "Record five steps or more.",
        ),
        NoteKind(
            "compared_rank",
            "Two jobs are compared. The step time is each job's, and the rows are those of the "
            "rank on which they changed most. With a gate, it is the one that did worst in it.",
            "Name a worker to compare another rank.",
        ),
        NoteKind(
            "different_devices",
            "The runs were made on different kinds of device.",
            "Record both on the same kind, unless that is what you are comparing.",
        ),
        NoteKind(
            "different_options",
            "The runs used different profiler options, such as `with_stack`. Options add host "
            "time.",
            "Record both with the same options.",
        ),
        NoteKind(
            "different_world_size",
            "The two jobs have different numbers of ranks.",
            "Expect communication to differ.",
        ),
        NoteKind(
            "different_rank",
            "The recordings are of different ranks.",
            "Choose one rank with `--worker`.",
        ),
        NoteKind(
            "different_clocks",
            "Only one run has device time, so host times are compared.",
            "Record both with `ProfilerActivity.CUDA`.",
        ),
        NoteKind(
            "different_compilation",
            "Only one run uses `torch.compile`. Fused kernels move time from layers into their "
            "ancestors' self time.",
            "Compare totals rather than self times.",
        ),
        NoteKind(
            "one_rank",
            "The diff shows one rank of a distributed job. Its collectives may be waiting for "
            "another rank.",
            BySurface(
                terminal="`modtime ranks` would show that.", tab="The Ranks view would show that."
            ),
        ),
        NoteKind(
            "guessed_layer",
            "A layer was added or removed among others of the same classes, and a run has no "
            "parameter counts. FLOPs or times were used to guess which.",
            "Record both runs with `modtime_handler`.",
        ),
        NoteKind(
            "no_operators",
            "A summary has no operators and its trace is missing, so the operators behind a "
            "change cannot be named.",
            "Put the trace beside the summary.",
        ),
        NoteKind(
            "cost_of_one_side",
            "An earlier release or another handler made some of the recordings, so their cost is "
            "unknown. All are compared as recorded.",
            "Record the base again.",
        ),
        NoteKind(
            "no_step_time",
            "An earlier release wrote one summary, which cannot tell the step time. Both runs are "
            "measured as that release did, so the wait for work that was launched before "
            "recording may be included.",
            "Put the trace beside the summary, or record that run again.",
        ),
        NoteKind(
            "operators_of_all_steps",
            "You chose steps, but the operators listed under a module's change cover all steps.",
            "Take their figures as a guide only.",
        ),
        NoteKind(
            "different_sharing",
            "A module is used in several places, and only one run has a row for each place, as "
            "when an earlier release recorded the other. Time then moves between those rows.",
            "Compare the totals of their common ancestor, or record the base again.",
        ),
        NoteKind(
            "whole_step",
            "The rows hold only the selected range. The step's time is of the whole step, and so "
            "is waiting in the ranks.",
            "Read the rows for the range's change.",
        ),
    ),
    "Ranks": (
        NoteKind(
            "shown_rank",
            "The folder holds a job. Host and device times, operators and memory are those of the "
            "rank that holds most of its critical path, among those that have the selected module.",
            BySurface(
                terminal="--worker shows one rank by itself.",
                tab="Choose a worker to see one rank by itself.",
            ),
        ),
        NoteKind(
            "not_joined",
            "A rank has no complete trace, or the traces together are too large, so the job is "
            "answered from its summaries.",
            "Keep the traces of all ranks, or raise `MODTIME_MAX_JOB_MB`.",
        ),
        NoteKind(
            "unjoined",
            "Some sends and receives found no partner, or the collectives of the ranks do not fit "
            "together. They keep their recorded length in a replay, and the imbalance is a bound.",
            "Record all ranks in the same steps. Only pipelines and rings of sends are matched.",
            matters_in_diff=True,
        ),
        NoteKind(
            "replay_differs",
            "The job's step time is over a tenth away from what any rank recorded. The ranks may "
            "have begun to record far apart, or their collectives may not end together.",
            "Record more steps.",
            matters_in_diff=True,
        ),
        NoteKind(
            "range_of_one_rank",
            "A range is chosen in a job. Its critical time is on the shown rank's own path.",
            "Ask a what-if on the range, which replays all ranks.",
        ),
        NoteKind(
            "verdict_without_cost",
            "The imbalance is without the profiler's cost, and the tables are with it.",
            "Ask for times as recorded to compare the two.",
        ),
        NoteKind(
            "several_runs",
            "The folder has several runs, and the newest is shown.",
            BySurface(terminal="Choose with --run.", tab="Choose another in the top bar."),
        ),
        NoteKind(
            "other_jobs",
            "The folder also has files of another job, which were left out.",
            "Give each job its own folder.",
        ),
        NoteKind(
            "missing_ranks",
            "Some ranks of the job have no recording here. The real straggler may be one of them.",
            "Record on every rank, and collect their files in one folder.",
            matters_in_diff=True,
        ),
        NoteKind(
            "unreadable_ranks",
            "Some recordings could not be read, and were left out.",
            "Copy the files that the message names again.",
            bars_gate=True,
            matters_in_diff=True,
        ),
        NoteKind(
            "incomplete_newest",
            "Not all ranks have the newest cycle, so an earlier one is shown.",
            "Wait if the job is still writing. Otherwise choose the cycle, or one worker.",
            bars_gate=True,
            matters_in_diff=True,
        ),
        NoteKind(
            "unknown_ranks",
            "Not all traces say which rank wrote them, so the workers are numbered in order.",
            "Go by the workers' names.",
        ),
        NoteKind(
            "uneven_cycles",
            "The workers have different numbers of cycles, so cycles were matched by the time of "
            "writing.",
            "Check that no rank stopped early or lost a file.",
        ),
        NoteKind(
            "uneven_steps",
            "The ranks recorded different steps. Only the steps that all have are compared. If "
            "they share none, steps are paired in order, and the waits may be wrong.",
            "Give every rank the same schedule.",
        ),
        NoteKind(
            "no_collectives",
            "Some ranks have no collective to match with the others', so their waiting is unknown.",
            "Record every rank with the same activities.",
        ),
        NoteKind(
            "unknown_groups",
            "The job has several process groups, and the traces do not say which one a collective "
            "is of, as with gloo under another handler. Waiting is approximate.",
            "Check the straggler against the Compute column and the heat map.",
        ),
        NoteKind(
            "concurrent_collectives",
            "Collectives ran at the same time, so their sum can be longer than the step.",
            "Do not read Communication as a share of the step.",
        ),
    ),
}

NOTE_KINDS = {kind.code: kind for kinds in TOPICS.values() for kind in kinds}
# A diff repeats a note of one of its runs under `base_` or `new_` and the note's code.
KINDS_IN_A_DIFF = {
    f"{side}_{code}": kind
    for code, kind in NOTE_KINDS.items()
    for side in ("base", "new")
    if kind.matters_in_diff
}
ADVICE_BY_SURFACE = {
    code: kind.advice
    for code, kind in (NOTE_KINDS | KINDS_IN_A_DIFF).items()
    if isinstance(kind.advice, BySurface)
}


def bars_gate(note: Note) -> bool:
    """A stored summary may hold a code that is not declared here, which bars nothing."""
    return note.code in NOTE_KINDS and NOTE_KINDS[note.code].bars_gate


def matters_in_diff(note: Note) -> bool:
    return note.code in NOTE_KINDS and NOTE_KINDS[note.code].matters_in_diff


def for_terminal(note: Note) -> str:
    advice = ADVICE_BY_SURFACE.get(note.code)
    return f"{note.message} {advice.terminal}" if advice else note.message
