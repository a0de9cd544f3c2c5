"""Each instant's kind and each step's time, on a made-up clock. Times are milliseconds."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tb_modtime.model.ledger import MOST_POINTS, MOST_SLOW_STRETCHES
from tb_modtime.record.automatic.ledger.step_times import StepTimes

from support.ledgers import MS, PlayedJob


@pytest.fixture
def job():
    return PlayedJob(recorded=())


def step_times(job):
    return [ns / MS for ns in job.account.steps.history().total_ns]


def test_every_instant_has_one_kind(job):
    job.load(40)  # the model has not run yet
    job.step(10)
    job.step(10, before=4, data=3)
    with job.account.pausing():
        job.spend(7)
    job.infer(5, 2, gap=1, data=2)
    job.save(20)
    job.spend(50)
    job.step(10, before=4)
    job.spend(9)
    assert job.spent() == {
        "startup": 1040,
        "training": 30,
        "inference": 15,
        "data": 13,
        "saving": 20,
        "profiler": 7,
        "other": 59,
    }
    assert step_times(job) == [10, 13, 10]


def test_time_that_is_set_aside_inside_other_such_time_counts_once(job):
    job.step()
    with job.account.saving():
        job.spend(5)
        job.load(2)
        with job.account.pausing():
            job.spend(1)
    assert job.spent() == {"startup": 1000, "training": 10, "saving": 5, "data": 2, "profiler": 1}


def test_calls_between_a_forward_and_its_backward_are_training(job):
    job.forward(2)
    job.infer(20, 1)
    job.backward(3)
    job.update(1)
    assert job.spent() == {"startup": 1000, "training": 26}


def test_an_evaluation_between_micro_batches_is_inference(job):
    for evaluates in (False, True):
        job.forward(2)
        job.backward(3)
        job.infer(10 * evaluates, 1)
    job.update(1)
    assert job.spent() == {"startup": 1000, "training": 11, "inference": 10}


def test_a_teacher_in_every_step_is_training_and_a_rare_single_call_is_not(job):
    for step in range(10):
        job.infer(1, 5, model="teacher", allowed_calls=8)
        job.step()
        if step == 4:
            job.infer(1, 30, model="average", allowed_calls=8)
            job.forward(0)
    assert job.spent() == {"startup": 1000, "training": 150, "inference": 30}


@pytest.mark.parametrize(("allowed_calls", "inference"), [(8, 10), (1, 100)])
def test_a_frozen_model_may_run_twice_before_each_forward(job, allowed_calls, inference):
    """As DPO's reference does. Before the first step, that might be a check of the evaluation."""
    for _ in range(10):
        job.infer(2, 5, allowed_calls=allowed_calls)
        job.step()
    assert job.spent() == {"startup": 1000, "training": 200 - inference, "inference": inference}


def test_targets_that_follow_a_rollout_are_training(job):
    for _ in range(10):
        job.infer(1, 2, gap=3, model="actor")
        job.infer(1, 4, model="target of the actor", allowed_calls=8)
        job.infer(1, 6, model="target of the critic", allowed_calls=8)
        job.step()
    assert job.spent() == {"startup": 1000, "training": 200, "inference": 50}
    assert job.account.inference_calls == 10


def test_a_few_calls_between_two_forwards_are_training(job):
    for _ in range(3):
        job.forward(2)
        job.infer(2, 5)
        job.step()
    assert job.spent() == {"startup": 1000, "training": 66}


@pytest.mark.parametrize("has_gradients", [True, False])
def test_set_up_after_a_first_call_is_no_training(job, has_gradients):
    job.forward(1) if has_gradients else job.infer(1, 1, allowed_calls=8)
    job.spend(100)
    job.step()
    job.forward(1)
    job.spend(4)
    job.step()
    assert job.spent() == {"startup": 1000, "training": 26, "other": 100}


def test_a_model_that_a_data_set_calls_is_data(job):
    for _ in range(3):
        job.step()
        job.account.wait_for_data(lambda: (job.infer(4, 5), job.forward(1)))
    assert job.spent() == {"startup": 1000, "training": 30, "data": 63}


def play(job, events):
    for event in events:
        match event:
            case ("load", inner):
                job.account.wait_for_data(play, job, inner)
            case ("saving" | "pausing" as aside, inner):
                with getattr(job.account, aside)():
                    play(job, inner)
            case ("infer", time):
                job.infer(1, time, model=time % 2, allowed_calls=time % 3)
            case ("optimizer", _):
                job.account.settle_as_no_training()
            case (name, time):
                getattr(job, name)(time)


NAMES = st.sampled_from(["spend", "forward", "backward", "update", "infer", "optimizer"])
EVENTS = st.recursive(
    st.tuples(NAMES, st.integers(0, 9)),
    lambda inner: st.tuples(st.sampled_from(["load", "saving", "pausing"]), st.lists(inner)),
    max_leaves=4,
)


@given(st.lists(EVENTS, min_size=6))
def test_in_any_order_of_events_the_kinds_add_up_and_none_is_negative(events):
    job = PlayedJob(recorded=())
    for event in events:
        play(job, [event])
        spent_ns = job.account.spent_ns().values()
        assert (sum(spent_ns), min(spent_ns) >= 0) == (job.now_ns, True)
    assert min(step_times(job), default=0) >= 0


def test_an_evaluation_after_every_step_is_inference(job):
    for _ in range(10):
        job.step()
        job.infer(1, 5)
    assert job.spent() == {"startup": 1000, "training": 100, "inference": 50}


def test_a_check_of_shapes_does_not_make_the_first_rollouts_training(job):
    job.forward(1)
    job.spend(100)
    job.infer(50, 2)
    job.step()
    assert job.spent() == {"startup": 1000, "training": 11, "inference": 100, "other": 100}


def test_calls_whose_gradients_are_never_used_are_inference(job):
    job.step()
    for _ in range(4):
        job.forward(5)
    job.spend(3)
    assert job.spent() == {"startup": 1000, "training": 10, "inference": 20, "other": 3}


def history_of(times_ms):
    steps = StepTimes(are_updates=True)
    for time in times_ms:
        steps.add(time * MS, 0)
    return steps.history()


@pytest.mark.parametrize("count", [1, 63, 64, 1024, 1025, 2048 + 65, 200_001])
def test_any_number_of_steps_keeps_its_sum_and_its_slow_steps_in_bounded_room(count):
    times = [100 if step % 50 == 7 else 10 for step in range(count)]
    history = history_of(times)
    width = history.steps_per_point
    points = [times[start : start + width] for start in range(0, count, width)]
    assert history.total_ns == [sum(point) * MS for point in points]
    assert history.longest_ns == [max(point) * MS for point in points]
    assert history.usual_ns == [10 * len(point) * MS for point in points]
    assert min(count, MOST_POINTS // 2) <= len(points) <= MOST_POINTS
    assert (history.slow_steps, history.slow_extra_ns) == (
        times.count(100),
        (sum(times) - 10 * count) * MS,
    )
    assert len(history.slowest) == min(times.count(100), MOST_SLOW_STRETCHES)


def test_looking_at_the_history_does_not_change_it():
    looked_at = StepTimes(are_updates=True)
    times = [100 if step % 9 == 5 else 10 for step in range(1200)]
    for time in times:
        looked_at.add(time * MS, 0)
        looked_at.history()
    assert looked_at.history() == history_of(times)


@pytest.mark.parametrize(
    ("times", "warm_up", "slow_steps"),
    [
        ([500, 60] + [10] * 20, 540, 0),
        ([10] * 30 + [40] * 30, 0, 0),  # a lasting change
        ([10] * 20 + [40, 40] + [10] * 20, 0, 2),
        ([0.1] * 20 + [0.9] + [0.1] * 20, 0, 0),
    ],
)
def test_what_is_a_slow_step(times, warm_up, slow_steps):
    history = history_of(times)
    assert (history.warm_up_ns / MS, history.slow_steps) == (warm_up, slow_steps)
