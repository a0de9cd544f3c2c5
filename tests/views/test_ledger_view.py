"""What is said about a job. The jobs are played on a made-up clock, so they are synthetic."""

import json
import shutil

import pytest

from tb_modtime import ModtimeError, load
from tb_modtime.cli.main import main
from tb_modtime.model.ledger import RecordedSteps

from support.files import FIXTURES
from support.ledgers import MS, PlayedJob, findings, kinds_ms, ledger_of, rollouts_and_updates

STORED = FIXTURES / "ledger-version-1"
MIB = 1 << 20


def played(times, **settings):
    job = PlayedJob(**settings)
    for time in times:
        job.step(time)
    return job


def gains_ms(result):
    return {code: finding["gain_us"] / 1000 for code, finding in findings(result).items()}


def test_an_even_job_has_nothing_to_report():
    result = played([10] * 100, inflation=2.9).result()
    assert result["sentence"] == (
        "The job spent 100% of its 1.06 s after start-up on training, and the recorded steps stand "
        "for 100% of the job."
    )
    assert (result["findings"], result["flags"], result["usual_step_us"]) == ([], [], 10_000)
    assert result["steps"] == [6, 7, 8]


def test_rollouts_come_first():
    result = rollouts_and_updates().result()
    assert result["sentence"] == (
        "The job spent 80% of its 3.20 s after start-up on inference, but the recorded steps stand "
        "for only 20% of the job: record the inference with modtime run --inference."
    )
    assert gains_ms(result) == {"heavy_inference": 4 * 640}
    for pieces in (result["sentence_pieces"], result["findings"][0]["advice_pieces"]):
        assert pieces["command"] == "modtime run --inference"


def test_steps_that_each_hold_their_generation_stand_for_it():
    job = PlayedJob()
    for _ in range(20):
        job.infer(100, 1)
        job.step()
    result = job.result()
    assert (result["stands_for_the_job"], list(findings(result))) == (True, ["heavy_inference"])


def test_evaluating_less_often_saves_the_metrics_too():
    job = PlayedJob(inflation=1)
    for _ in range(4):
        job.step(100)
        job.spend(50)  # such as logging, which would remain
        job.infer(10, 20)
        job.spend(300)
    job.step(100)
    result = job.result()
    assert (kinds_ms(result)["inference"], gains_ms(result)) == (800, {"heavy_inference": 2000})
    assert "1.20 s is other work" in result["findings"][0]["evidence"]


@pytest.mark.parametrize(("recorded_ms", "covered_ms"), [(1, 200), (19, 2000)])
def test_recorded_calls_stand_only_for_calls_like_them(recorded_ms, covered_ms):
    job = played([10] * 10, recorded=())
    job.infer(100, 1)
    job.infer(100, 19)
    job.step()
    spent_ns = dict.fromkeys(job.account.spent_ns(), 0) | {"inference": 3 * recorded_ms * MS}
    job.recordings.append(RecordedSteps([6, 7, 8], spent_ns, None, True, inference_calls=3))
    result = job.result()
    assert result["recorded_us"] == covered_ms * 1000
    assert ("other calls take longer" in result["sentence"]) == (recorded_ms == 1)
    assert "--inference" not in str(result)


@pytest.mark.parametrize(
    ("times", "missed"), [([10] * 100, None), ([9000] + [10] * 99, 0), ([1] * 20 + [50] * 80, 20)]
)
def test_a_job_that_only_infers_is_judged_by_its_calls_too(times, missed):
    job = PlayedJob(recorded=())
    account, marks = job.account, []
    account.restart_steps(are_updates=False)
    for time in times:
        account.inference_begins("model", 0)
        marks.append(account.mark())
        job.spend(time)
        account.call_returns()
        account.end_step()
    job.recordings.append(marks[6].until(marks[9], [6, 7, 8]))
    assert job.result()["flags"][:2] == ([] if missed is None else ["--skip", str(missed)])


def with_a_rare_step(count, period=20, **settings):
    return played((810 if step % period == 19 else 10 for step in range(count)), **settings)


@pytest.mark.parametrize(("count", "period"), [(100, 20), (50_000, 20), (20_000, 70)])
def test_a_rare_slow_step_is_found_with_its_rhythm(count, period):
    result = with_a_rare_step(count, period, inflation=1).result()
    assert f"a slow step every {period} steps" in result["sentence"]
    assert result["flags"] == ["--skip", "19", "--steps", "1"]
    assert gains_ms(result) == {"recurring_slow_step": 800 * len(range(19, count, period))}
    assert "leave" not in json.dumps(result).lower()


@pytest.mark.parametrize("count", [1000, 50_000])
@pytest.mark.parametrize("remainder", [7, 19])
def test_a_rhythm_that_begins_late_is_not_assumed_before(count, remainder):
    times = (810 if step > 320 and step % 20 == remainder else 10 for step in range(count))
    result = played(times, inflation=1).result()
    assert f"every 20 steps from step {320 + remainder} on" in result["sentence"]
    assert result["flags"] == ["--skip", str(320 + remainder), "--steps", "1"]


def test_a_recorded_slow_step_is_unlike_the_others_and_is_what_matters():
    result = with_a_rare_step(100, recorded=[19], inflation=1).result()
    assert result["sentence"].endswith(
        "unlike the others, at 810 ms with the profiler where the mean step takes 50.0 ms: they "
        "hold the slow step that comes every 20 steps, and adds 80% of the job."
    )
    assert (result["recorded_us"], result["flags"]) == (result["job_us"], [])
    assert "--skip" not in str(result["findings"])
    assert "at least 5 of 100 steps" in findings(result)["recurring_slow_step"]["evidence"]


def test_each_recording_is_judged_by_itself():
    job = played([10] * 20, inflation=1)
    job.recorded = [30, 31, 32]
    for _ in range(80):
        job.step(40)
    result = job.result()
    assert (result["stands_for_the_job"], result["steps"]) == (True, [6, 7, 8, 30, 31, 32])
    ((first_step, sentence, _),) = (caveat.values() for caveat in result["caveats"])
    assert (first_step, "at 10.0 ms" in sentence, "takes 34.0 ms" in sentence) == (6, True, True)


def test_the_warm_up_of_a_job_that_was_stopped_is_not_the_job():
    job = played([3000] + [10] * 8, inflation=1)
    job.changes["state"] = "stopped"
    result = job.result()
    assert (result["sentence"], result["caveats"]) == (
        "Until the ledger was stopped, the job spent 100% of its 3.08 s after start-up on "
        "training.",
        [],
    )


@pytest.mark.parametrize("slow", [(11, 30, 77), (30, 50, 90)])
def test_slow_steps_without_a_rhythm_are_listed(slow):
    result = played(900 if step in slow else 10 for step in range(100)).result()
    assert f"a slow step in steps {', '.join(map(str, slow))}" in result["sentence"]
    assert result["flags"] == ["--skip", str(slow[0]), "--steps", "1"]


def test_one_stall_and_a_warm_up_do_not_recur():
    assert played(9000 if step == 50 else 10 for step in range(100)).result()["findings"] == []
    result = played([9000] + [10] * 99).result()
    assert ("first steps" in result["sentence"], result["findings"]) == (True, [])


def test_steps_that_get_slower():
    result = played([10] * 20 + [40] * 80, inflation=1).result()
    assert "unlike the others, at 10.0 ms with the profiler" in result["sentence"]
    assert result["flags"] == ["--skip", "20"]
    assert gains_ms(result) == {"slowing_down": 30 * 80}
    assert "first 20 steps took 10.0 ms each, and the last fifth 40.0 ms" in str(result["findings"])


def test_steps_that_were_slow_only_at_first_or_in_the_middle():
    result = played([40] * 20 + [10] * 180).result()
    assert (result["flags"], result["findings"]) == (["--skip", "20"], [])
    assert played([10] * 40 + [40] * 20 + [10] * 40).result()["findings"] == []


@pytest.mark.parametrize(
    ("first_wait", "later_wait", "gains"),
    [
        (300, 0.001, {"epoch_start": 9 * 299.998}),
        (100, 50, {"starved_job": 9 * 100 + 90 * 50}),  # loading is slow, and starting is not
    ],
)
def test_the_start_of_workers_is_told_from_slow_loading(first_wait, later_wait, gains):
    job = PlayedJob()
    for _ in range(10):
        job.load(first_wait, restarted_workers=2 * job.account.has_started)
        job.step()
        for _ in range(9):
            job.step(data=later_wait)
    assert gains_ms(job.result()) == pytest.approx(gains)


def test_the_flags_for_an_epochs_start_name_an_early_one():
    job = PlayedJob()
    for _ in range(3):
        for _ in range(20):
            job.step()
        job.load(1000, restarted_workers=2)  # the last is for validation, after all steps
    assert job.result()["flags"] == ["--skip", "20", "--steps", "1"]


def test_saving_has_no_flags_to_record_it():
    job = played([10] * 50, inflation=1)
    job.save(1500)
    result = job.result()
    assert "75% of its 2.00 s after start-up on saving" in result["sentence"]
    assert (result["flags"], gains_ms(result)) == ([], {"heavy_saving": 1500})


@pytest.mark.parametrize(
    ("mebibytes", "gain"),
    [
        (range(1000, 1500, 10), 490 * MIB),
        ([100] * 5 + [1000] * 45, None),  # the optimizer's state
        ([1000] * 25 + [1500] * 25, None),
        ([1000 + sample + 500 * (sample > 25) for sample in range(50)], None),
        ([1000] * 10 + list(range(1000, 1400, 10)), 390 * MIB),
        ([1000 + 400 * (sample % 3) for sample in range(50)], None),
    ],
)
def test_only_memory_that_keeps_rising_is_reported(mebibytes, gain):
    job = played([10] * 100)
    job.changes["device_memory"] = [(2 * at, size * MIB) for at, size in enumerate(mebibytes)]
    assert findings(job.result()).get("growing_memory", {}).get("gain_bytes") == gain


def test_on_a_device_a_slow_step_may_be_a_wait():
    job = with_a_rare_step(100)
    job.changes["uses_device"] = True
    result = job.result()
    assert "may only be a wait for the device" in result["sentence"]
    assert "wait for the device" in result["findings"][0]["evidence"]


def printed(capsys, *words):
    status = main(["ledger", *map(str, words)])
    output = capsys.readouterr()
    return output.out if status == 0 else output.err


def test_a_stored_ledger_of_version_1_opens_whole(capsys):
    """Its script slept 400 ms in each of four evaluations, and 100 ms more in every tenth step."""
    (path,) = STORED.glob("*ledger.json")
    result, stored = load(STORED).ledger().to_dict(), json.loads(path.read_text())
    assert kinds_ms(result) == pytest.approx({k: ns / 1e6 for k, ns in stored["spent_ns"].items()})
    assert 1600 < kinds_ms(result)["inference"] < 1800
    assert set(findings(result)) == {"heavy_inference", "recurring_slow_step", "epoch_start"}
    assert "every 10 steps" in findings(result)["recurring_slow_step"]["evidence"]
    assert (len(result["step_times"]), result["steps"]) == (80, [6, 7, 8])
    for named in (STORED, *STORED.iterdir()):
        assert json.loads(printed(capsys, named, "--format", "json")) == result
    assert printed(capsys, STORED, "--format", "csv").splitlines()[0] == "name,time_us"
    assert "recorded: steps 6-8" in printed(capsys, STORED)


def test_the_tree_says_that_it_is_not_of_the_job_and_opens_without_its_ledger(tmp_path):
    folder = shutil.copytree(STORED, tmp_path / "result")
    (path,) = folder.glob("*ledger.json")

    def notes():
        return {note["code"]: note["message"] for note in load(folder).tree().to_dict()["notes"]}

    assert notes()["not_the_job"] == ledger_of(path)["sentence"]
    with pytest.raises(ModtimeError, match="this is a ledger"):
        load(path)
    path.write_text("{")
    assert "not_the_job" not in notes()
    path.unlink()
    with pytest.raises(ModtimeError, match="there is no ledger"):
        load(folder).ledger()


def test_the_first_rank_of_the_newest_job_is_shown(tmp_path, capsys):
    job, second_ns = played([10] * 10), 10**9
    for process, (rank, began) in enumerate([(0, 0), (1, 1), (0, 1000), (1, 1001)]):
        job.write(tmp_path, f"rank{rank}_host_{process}.{(1_700_000_000 + began) * second_ns}")
    assert "Ledger of rank0_host_2" in printed(capsys, tmp_path)
    assert "Ledger of rank1_host_3" in printed(capsys, tmp_path, "--worker", "rank1")
    assert "it has rank0_host_0," in printed(capsys, tmp_path, "--worker", "rank2")
    with pytest.raises(ModtimeError, match="modtime ledger shows the job"):
        load(tmp_path)


def test_ranks_with_one_host_name_and_process_id_keep_their_ledgers(tmp_path):
    for path in STORED.iterdir():
        for rank in (0, 1):
            name = f"rank{rank}_{path.name}"
            shutil.copy(path, tmp_path / (name.replace("986.", "987.") if rank else name))
    workers = [f"rank{rank}_host_19331" for rank in (0, 1)]
    assert [load(tmp_path, worker=name).ledger().to_dict()["worker"] for name in workers] == workers


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:100], "the ledger is damaged"),
        (lambda text: "", "the ledger is damaged"),
        (lambda text: text.replace('"count":10', '"count":11'), "do not fit together"),
        (lambda text: text.replace('_extra_ns":0', '_extra_ns":9'), "do not fit together"),
        (lambda text: text.replace('"other":', '"other":-1', 1).replace("-10", "-1"), "is damaged"),
        (lambda text: text.replace('version":1', 'version":2'), "upgrade tb_modtime"),
    ],
)
def test_a_damaged_ledger_is_named_with_the_cause(tmp_path, capsys, damage, cause):
    path = played([10] * 10).write(tmp_path)
    path.write_text(damage(path.read_text()))
    message = printed(capsys, tmp_path)
    assert (path.name in message, cause in message) == (True, True)


def test_a_job_that_has_only_started_or_was_killed(tmp_path, capsys):
    PlayedJob().write(tmp_path, state="running")
    text = printed(capsys, tmp_path)
    assert ("only just started" in text, "it was killed" in text) == (True, True)
