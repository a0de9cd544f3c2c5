"""Reads the tree's JSON."""

import pytest

from tb_modtime import Profile, load

PHASES = ("forward", "backward", "recompute", "communication")


def without_critical_time(figures):
    """As a summary of an earlier release gives them, with every critical time unknown."""
    return without(figures, "critical_")


def without_bytes(figures):
    """As a summary gives them that has FLOPs, but no bytes."""
    return without(figures, ("bytes", "without_formula_us"))


def without(figures, prefix):
    """With None in every field whose name begins so."""
    if isinstance(figures, list):
        return [without(each, prefix) for each in figures]
    if not isinstance(figures, dict):
        return figures
    return {
        key: None if key.startswith(prefix) else without(value, prefix)
        for key, value in figures.items()
    }


class Result:
    """As recorded by default, which is what a trace's own events can be compared with."""

    def __init__(self, path, steps=None, as_recorded=True, **choice):
        self._profile = path if isinstance(path, Profile) else load(path, **choice)
        self._steps = steps
        self.json = self._profile.tree(steps=steps, as_recorded=as_recorded).to_dict()
        self.modules = {row["path"]: row for row in self.json["modules"]}
        self.outside = {row["name"]: row for row in self.json["outside"]}
        self.notes = {note["code"]: note["message"] for note in self.json["notes"]}
        self._is_as_recorded = bool(self.notes.pop("as_recorded", None))
        self.total = self.json["total"]

    def __getitem__(self, path):
        return self.modules[path]

    def calls(self):
        return {path: row["calls"] for path, row in self.modules.items()}

    def owned(self, clock="host"):
        """Every self time that is not zero: `{"Net.fc backward": 12, "optimizer": 3}`."""
        times = {
            f"{path} {phase}": row[phase][f"{clock}_self_us"]
            for path, row in self.modules.items()
            for phase in PHASES
        }
        times.update({name: row[f"{clock}_us"] for name, row in self.outside.items()})
        return {name: time for name, time in times.items() if time}

    def assert_adds_up(self, clock, expected_us):
        owned = self.owned(clock)
        assert all(time > 0 for time in owned.values())
        assert sum(owned.values()) == pytest.approx(expected_us, rel=1e-12, abs=2e-3)
        assert self.total[f"{clock}_us"] == pytest.approx(expected_us, rel=1e-12, abs=2e-3)
        for phase in PHASES:
            sums = {path: row[phase][f"{clock}_self_us"] or 0 for path, row in self.modules.items()}
            for row in self.modules.values():
                if row["parent"] is not None:
                    sums[row["parent"]] += row[phase][f"{clock}_us"] or 0
            totals = {path: row[phase][f"{clock}_us"] or 0 for path, row in self.modules.items()}
            assert totals == pytest.approx(sums)
        if self._is_as_recorded and self.total["recording_us"] is not None:
            self._assert_adds_up_without_the_cost(clock)

    def _assert_adds_up_without_the_cost(self, clock):
        corrected = Result(self._profile, self._steps, as_recorded=False)
        total = corrected.total
        assert total["step_us"] + total["recording_us"] == pytest.approx(self.total["step_us"])
        is_the_step = self.total[f"{clock}_us"] == self.total["step_us"] and clock != "device"
        corrected.assert_adds_up(clock, total["step_us" if is_the_step else f"{clock}_us"])


FIGURES = ("calls", "host_us", "host_self_us", "device_us", "device_self_us")


def figures(table):
    return {
        row["name"]: tuple(row[figure] for figure in FIGURES)
        for row in table.to_dict()["operators"]
    }


def notes(table):
    return {note["code"]: note["message"] for note in table.to_dict()["notes"]}


def parts(rows, clock="host"):
    """Each part's own times that are not zero: `{"outer > inner": {"forward": 12}}`."""
    return {
        " > ".join([*part["parents"], part["label"]]): {
            phase: time for phase in PHASES if (time := part[phase][f"{clock}_us"])
        }
        for part in rows
    }
