"""Tells which of some recordings that were read are the ranks of one job."""

from tb_modtime.analysis.job.job import Job
from tb_modtime.errors import ModtimeError
from tb_modtime.model.ranks import RankDigest, rank_in_name
from tb_modtime.model.summary import Summary
from tb_modtime.notes.note import Note
from tb_modtime.store.finding.peers import of_one_job, other_jobs_notes
from tb_modtime.store.finding.stored import StoredRecording
from tb_modtime.wording import counted

_PROBLEMS_TO_NAME = 3
_SAME_JOB_NS = 5 * 60 * 10**9  # writing a large trace can take minutes


def is_a_rank(recording: StoredRecording, summary: Summary) -> bool:
    """Whether it may be one of several."""
    environment = summary.environment
    has_rank = environment.rank is not None or rank_in_name(recording.worker) is not None
    return has_rank and environment.world_size != 1


def job_of(opened: list[RankDigest | ModtimeError], one: StoredRecording, notes: list[Note]) -> Job:
    """Of the recordings that `find_peers` gave, with its notes. Raises if none could be read."""
    errors = [outcome for outcome in opened if isinstance(outcome, ModtimeError)]
    digests = [outcome for outcome in opened if isinstance(outcome, RankDigest)]
    if not digests:
        raise errors[0]
    notes = list(notes)
    if errors:
        named = " ".join(f"{error}." for error in errors[:_PROBLEMS_TO_NAME])
        message = f"Left out {counted(len(errors), 'recording')} that cannot be read. {named}"
        notes.append(Note("unreadable_ranks", message))
    own = next((digest for digest in digests if digest.id == one.id), digests[-1])
    own = _rank_for_front_end(own, digests)
    # A file that ends early may have lost its world size.
    known = [each for each in (own, *reversed(digests)) if each.world_size or not each.is_cut_off]
    others = {id(each) for each in known if each.world_size != known[0].world_size}
    alike = [digest for digest in digests if id(digest) not in others]
    kept = of_one_job(alike, own, _rank_and_time)
    if all(note.code != "other_jobs" for note in notes):
        notes += other_jobs_notes(len(digests) - len(kept))
    return Job(kept, notes)


def _rank_for_front_end(own: RankDigest, digests: list[RankDigest]) -> RankDigest:
    """A process that is no rank, and that wrote its trace when a job did, stands for that job."""
    if own.rank is not None or own.collectives:
        return own

    def distance_ns(digest: RankDigest) -> int:
        return abs(digest.written_ns - own.written_ns)

    of_jobs = (digest for digest in digests if (digest.world_size or 0) > 1)
    nearest = min(of_jobs, key=distance_ns, default=own)
    return nearest if distance_ns(nearest) <= _SAME_JOB_NS else own


def _rank_and_time(digest: RankDigest) -> tuple[object, int]:
    return digest.id if digest.rank is None else digest.rank, digest.written_ns
