"""What `modtime run` prints about the ranks that it launched. Device events are synthetic."""

from tb_modtime.launch.report import print_report
from tb_modtime.launch_settings import RunSettings

from support.synced_jobs import write_synced_job
from support.text import unwrapped


def test_the_other_ranks_are_shown_if_rank_0_left_nothing(tmp_path, capfd):
    next(write_synced_job(tmp_path, [(10, 20, 50)] * 3).glob("rank0*")).unlink()
    unset = RunSettings(**dict.fromkeys(RunSettings._fields))
    settings = unset._replace(folder=str(tmp_path), shown_folder="result", started_ns=0)
    print_report(settings, is_explained=False, has_trained=False)
    printed = unwrapped(capfd.readouterr().err)
    assert "Showing rank 2" in printed
    assert "Missing: rank 0" in printed
