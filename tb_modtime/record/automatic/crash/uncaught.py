"""Finds the exception of which this process is dying, without having hooked anything."""

import multiprocessing
import sys
import traceback


def uncaught_error() -> BaseException | None:
    """Call it at exit."""
    error: BaseException | None = getattr(sys, "last_value", None)
    if multiprocessing.parent_process():  # its exit handlers run while the exception is in flight
        error = sys.exc_info()[1]
        if isinstance(error, SystemExit):
            frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)]
            # torch's `spawn` hands the exception to the parent, and then exits.
            is_spawns = frames[-1].f_globals.get("__name__") == "torch.multiprocessing.spawn"
            return error.__context__ if is_spawns else None
        return error
    # Shells and test runners set `last_value` too, for one that they caught.
    reaches_the_top = error and error.__traceback__ and error.__traceback__.tb_frame.f_back is None
    return error if reaches_the_top else None
