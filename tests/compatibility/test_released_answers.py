"""A program that was written against a release keeps working. Device times are synthetic."""

import math

import pytest
from compatibility import surface
from compatibility.promises import broken_promises, promised_part, released_answers

RELEASED = released_answers()
# These questions start processes or import torch.
SLOW = ("run:", "unnumbered_run:", "recording:", "request:", "exit_status: summarize")


def at(place, **fields):
    return {f"{place}.{field}": value for field, value in fields.items()}


def in_csv_row(row, cells):
    return {f"answer.csv[{row}][{column}]": text for column, text in cells.items()}


def slower(base_us, new_us, change_us):
    return {"base_us": base_us, "new_us": new_us, "change_us": change_us, "status": "slower"}


def operators(changes_us):
    return [{"name": name, "change_us": us} for name, us in changes_us.items()]


# `plain` is Linear, ReLU, Linear, and `compiled` is Linear, Tanh, Sigmoid, Linear. A figure is the
# mean of two steps in their summaries, to the nanosecond, and a change is the difference of two.
PLAIN_TO_COMPILED = {
    # A layer was inserted at 2, so the base's last Linear is the new 3, and not an added module.
    "answer.json.modules[3].status": "added",
    "answer.json.modules[4].status": "same",
    **in_csv_row(4, {2: "added"}),
    **in_csv_row(5, {2: "same"}),
    # Forward is (40.356 + 28.303) / 2 against 50.71, and backward (760.827 + 61.626) / 2 against
    # 78.247. Each interval includes zero.
    **at("answer.json.modules[4].forward", base_us=34.33, change_us=16.38, status="same"),
    **at("answer.json.modules[4].backward", base_us=411.226, change_us=-332.979, status="same"),
    **at("answer.json.modules[4].total", base_us=445.556, change_us=-316.599, status="same"),
    **at("answer.json.modules[4].self", base_us=445.556, change_us=-316.599, status="same"),
    **in_csv_row(5, {3: "34.33", 5: "16.38", 6: "411.226", 8: "-332.979"}),
    **in_csv_row(5, {9: "445.556", 11: "-316.599", 12: "445.556", 14: "-316.599"}),
    # That Linear's time was counted as the root's. Left are the root's own 50.491, and the 50.64 of
    # the ReLU, whose place the compiled run cannot see. The new run has 1107.771.
    **at("answer.json.modules[0].self", base_us=101.131, change_us=1006.64),
    **in_csv_row(1, {12: "101.131", 14: "1006.64"}),
    # The former rule for noise hid these. Their intervals are above zero: from 128 for the root's
    # forward, from 223 for "other", and from 13 for aten::sum.
    **at("answer.json.modules[0].forward", status="slower"),
    **at("answer.json.outside[2]", status="slower"),
    **at("answer.json.outside[2].self", status="slower"),
    **at("answer.json.outside[2].total", status="slower"),
    **at("answer.json.operators[11]", status="slower"),
    **at("answer.json.operators[11].self", status="slower"),
    **{f"answer.csv[{row}][2]": "slower" for row in (8, 20)},
    # So the cause is "other", and not the last Linear.
    **at("answer.json.causes[0]", module="other", status="slower", phase=None),
    **at("answer.json.causes[0].self", **slower(392.534, 637.652, 245.118)),
    "answer.json.causes[0].operators": operators({"Python, launches and other code": 245.118}),
}

# Intervals were the narrower of a paired and an unpaired one, which covers less than 95%. These had
# the unpaired one. Each figure is how far the change of step 1 is from that of step 2, in µs, as
# `tree` and `ops` give them for one step at a time.
GAPS_OF_ROWS = {
    ("modules", 0): {"backward": 519.856, "total": 437.583, "self": 253.747},
    ("modules", 1): {"backward": 28.266},
    ("modules", 4): {"forward": 14.868, "backward": 663.775, "total": 678.643, "self": 678.643},
    ("outside", 0): dict.fromkeys(("forward", "total", "self"), 400.539),
}
GAPS_OF_OPERATORS = {
    **{0: 97.764, 1: 417.002, 2: 408.594, 3: 60.634, 4: 74.447, 5: 38.684},
    **{6: 33.793, 7: 186.719, 8: 34.272, 9: 14.968, 10: 27.66, 12: 18.987},
    **{13: 16.34, 14: 6.595, 15: 4.699, 16: 0.64, 18: 4.919, 19: 6.985},
    **{20: 5.298, 22: 5.38, 23: 2.553, 24: 5.31, 27: 4.549, 28: 3.594},
    **{29: 2.205, 31: 1.222, 32: 2.074, 33: 1.394, 34: 1.665, 35: 1.383},
    **{36: 0.549, 38: 0.721, 39: 2.143},
}
GAP_OF_THE_STEP = 839.205


def with_paired_intervals(release, question):
    (answer,) = (promised_part(each[2]) for each in RELEASED if each[:2] == (release, question))
    diff, header = answer["json"], answer["csv"][0]

    def ends(change, gap_us):
        """For two pairs, the standard error is half the gap, and Student's t is Cauchy's."""
        margin_us = math.tan(0.95 * math.pi / 2) * gap_us / 2
        low_us, high_us = (round(change["change_us"] + by, 3) for by in (-margin_us, margin_us))
        return {"low_us": low_us, "high_us": high_us}

    places = {}
    for name in ("step", "total"):
        places |= at(f"answer.json.{name}", **ends(diff[name], GAP_OF_THE_STEP), status="same")
    first_csv_row = {"modules": 1, "outside": 6, "operators": 9}
    gaps = {("operators", row): {"self": us} for row, us in GAPS_OF_OPERATORS.items()}
    for (table, row), by_figure in (GAPS_OF_ROWS | gaps).items():
        for figure, gap_us in by_figure.items():
            found = ends(diff[table][row][figure], gap_us)
            cells = {header.index(f"{figure}_{end}"): str(us) for end, us in found.items()}
            places |= at(f"answer.json.{table}[{row}].{figure}", **found)
            places |= in_csv_row(first_csv_row[table] + row, cells)
    # The root's intervals include zero, like the step's. So it is not slower, and is no cause.
    for place in ("", ".backward", ".total", ".self"):
        places |= at(f"answer.json.modules[0]{place}", status="same")
    rest_us = round(820.463 - 245.118, 3)  # the step's change without that of "other"
    return (
        places
        | in_csv_row(1, {2: "same"})
        | at("answer.json", causes=diff["causes"][1:], rest_us=rest_us)
    )


def without_earlier_work(release, question):
    """`early_kernel`, with 13.333 µs a step, was launched before recording and could move a gate.

    The device's total was 5102.333 and 5702.333. The other kernels stay as they were released.
    """
    (answer,) = (promised_part(each[2]) for each in RELEASED if each[:2] == (release, question))
    kernels = [row for row in answer["json"]["kernels"] if row["name"] != "early_kernel"]
    return {
        **at("answer.json.total", base_us=5089.0, new_us=5689.0),
        "answer.json.kernels": kernels,
        "answer.csv": [row for row in answer["csv"] if row[:2] != ["kernel", "early_kernel"]],
    }


def with_one_ledger(files):
    folder = files[0][0].partition("/")[0]
    return {"answer.files": [[f"{folder}/*.modtime-ledger.json", 1], *files]}


# A list of modules gave the sum of its clock, or of its range, as `step_us`. That is in `whole_us`.
# These step times are what that release's overview and ranks gave. The replay begins at 0, and its
# last kernel ends at 129.
STEP_OF_A_LIST = {
    "table: tree logs/before --flat": {"answer.json.step_us": 30100.0},
    "table: tree more/job --worker rank1 --flat": {"answer.json.step_us": 16500.0},
    "table: tree more/replayed --capture more/captured --flat": {"answer.json.step_us": 129.0},
    "table: tree more/replayed-beside --group-by class": {"answer.json.step_us": 129.0},
    "python: load('logs/before').tree(flat=True, range='attention', clock='critical', limit=1)"
    ".to_dict()": {"answer.step_us": 30100.0},
}

# Released answers that were wrong, each with the value that belongs in each place that differs now.
CORRECTED = {
    **{("280f2f7", question): places for question, places in STEP_OF_A_LIST.items()},
    # `modtime run` writes its ledger beside the recordings. CHANGELOG.md says to leave it out.
    **{
        (release, question): with_one_ledger(answer["files"])
        for release, question, answer in RELEASED
        if question.startswith(("run:", "unnumbered_run:")) and answer["files"]
    },
    # With both fixes, the first step comes to wait 45 µs for a kernel from before the recording,
    # which is no part of the step time.
    ("280f2f7", "table: overview logs/before"): {
        f"answer.json.findings.{code}.overlaps[0].together_us": 9199.0 + 45
        for code in ("host_bound", "data_stall")
    },
    ("280f2f7", "request: findings?recording=before/w.1"): {
        f"answer.body.findings.{code}.overlaps[0].together_us": 9099.0 + 45
        for code in ("host_bound", "data_stall")
    },
    # The tree shows the function `main` as one row, whose 2693 µs are more than the 2419 of Net.
    (
        "280f2f7",
        "table: whatif logs/before --faster range:attention=2 *.fc=4 'data loading=inf'",
    ): at("answer.json.new.verdict", module="outside:other", module_percent=100 * (2693 / 6216.75)),
    # It was a median, which was compared with a mean.
    ("280f2f7", "table: overview more/generation --steps prefill"): {
        "answer.json.recording_cost.recorded_us": (3822093 + 3790916 + 3749663) / 3 / 1000
    },
    # An allowance of 100% hid slowdowns. CHANGELOG.md says how to get it back.
    ("10baa34", "signature: Profile.diff"): {"answer.noise.default": 0.0},
    ("10baa34", "table: diff logs/plain logs/compiled"): PLAIN_TO_COMPILED,
    ("280f2f7", "table: diff logs/plain logs/compiled"): with_paired_intervals(
        "280f2f7", "table: diff logs/plain logs/compiled"
    ),
    **{
        (release, question): without_earlier_work(release, question)
        for release, flags in (
            ("10baa34", ""),
            ("10baa34", " --fail-above 5%"),
            ("10baa34", " --fail-above 50% --limit 1 --full-names"),
            ("280f2f7", ""),
        )
        for question in [f"table: diff logs/before logs/after{flags}"]
    },
}

# For these commands, the columns of the CSV have moved, as CHANGELOG.md says. Each released column
# must still be there, with its name and its values.
RANK_TIMES = ("elapsed_us", "compute_us", "communication_us", "overlap_us", "waiting_us")
MOVED_COLUMNS = {
    "ranks": [
        *("rank", "worker", *RANK_TIMES, "recording", "bubble_us", "step_us"),
        *("steps", "steps_in_mean"),
        *(f"{name}_per_step" for name in (*RANK_TIMES, "bubble_us", "step_us")),
    ],
    "diff": [
        *("kind", "name", "status"),
        *(
            f"{figure}_{field}_us"
            for figure in ("forward", "backward", "total", "self")
            for field in ("base", "new", "change", "low", "high")
        ),
        *("base_path", "class", "base_class", "remark"),
    ],
}


def with_released_columns(question, released, current):
    """Checks the order of columns that have moved, and puts them where the release had them."""
    asker, command, *_ = question.split(" ")
    if asker != "table:" or command not in MOVED_COLUMNS:
        return current
    header = current["csv"][0]
    assert header[: len(MOVED_COLUMNS[command])] == MOVED_COLUMNS[command]
    places = [header.index(name) for name in released["csv"][0]]
    return current | {"csv": [[row[place] for place in places] for row in current["csv"]]}


def complaints(released, current, corrected):
    """Describes each broken promise, and each correction that does not hold or is not needed."""
    differences = {found.place: found for found in broken_promises(released, current)}
    for place, value in corrected.items():
        found = differences.pop(place, None)
        if found is None:
            yield f"{place} is corrected to {value!r}, but does not differ from the release"
        elif broken_promises(value, found.current):
            yield f"{found}, but is corrected to {value!r}"
    yield from map(str, differences.values())


def case(release, question, answer):
    marks = [pytest.mark.slow] if question.startswith(SLOW) else []
    return pytest.param(release, question, answer, id=f"{release} {question}", marks=marks)


@pytest.fixture(scope="module")
def current_answers():
    """Several releases have an answer to some questions, which are asked once."""
    return {}


@pytest.mark.parametrize(("release", "question", "released"), [case(*each) for each in RELEASED])
def test_the_released_answer_still_holds(
    tmp_path, monkeypatch, current_answers, release, question, released
):
    monkeypatch.chdir(tmp_path)
    if question not in current_answers:
        current_answers[question] = surface.answer(question)
    corrected = CORRECTED.get((release, question), {})
    current = with_released_columns(question, released, current_answers[question])
    assert list(complaints(released, current, corrected)) == []


def test_each_correction_is_of_a_released_answer():
    assert set(CORRECTED) <= {(release, question) for release, question, _ in RELEASED}


@pytest.mark.parametrize(
    ("current", "expected"),
    [
        ({"noise": 0, "limit": 5}, []),
        ({"noise": 1, "limit": 5}, ["answer.noise was 100, and is 1, but is corrected to 0"]),
        ({"limit": 5}, ["answer.noise is gone, but is corrected to 0"]),
        (
            {"noise": 100, "limit": 5},
            ["answer.noise is corrected to 0, but does not differ from the release"],
        ),
        ({"noise": 0, "limit": 0}, ["answer.limit was 5, and is 0"]),
    ],
)
def test_a_corrected_place_allows_only_its_value(current, expected):
    assert list(complaints({"noise": 100, "limit": 5}, current, {"answer.noise": 0})) == expected


def test_a_corrected_list_allows_no_other_value_inside_it():
    released, corrected = {"causes": []}, {"answer.causes": [{"us": 1}]}
    assert not list(complaints(released, {"causes": [{"us": 1, "added": 2}]}, corrected))
    assert list(complaints(released, {"causes": [{"us": 2}]}, corrected))


@pytest.mark.parametrize(
    ("change", "is_allowed"),
    [
        ({"more": 1}, True),
        ({"csv": [["a", "short_name", "b"], ["1", "name", "2"]]}, True),
        ({"notes": [{"code": "new", "message": ""}, {"code": "old", "message": "Other."}]}, True),
        ({"csv": [["a", "short_name"], ["1", "other"]]}, True),
        ({"csv": [["a", "short_name"], ["2", "name"]]}, False),
        ({"csv": [["short_name", "a"], ["name", "1"]]}, False),
        ({"notes": []}, False),
        ({"rows": [{"us": None}]}, False),
        ({"rows": [{}]}, False),
        ({"rows": [{"us": 0}, {"us": 0}]}, False),
    ],
)
def test_only_additions_and_rewording_are_allowed(change, is_allowed):
    released = {
        "csv": [["a", "short_name"], ["1", "name"]],
        "notes": [{"code": "old", "message": "Words."}],
        "rows": [{"us": 0}],
    }
    assert (not broken_promises(released, released | change)) == is_allowed
