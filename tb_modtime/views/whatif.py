"""Declares the what-if."""

from tb_modtime.analysis.subject import Subject
from tb_modtime.analysis.whatif.figures import predict
from tb_modtime.options.whatif import WhatIfOptions
from tb_modtime.render.whatif import (
    WhatIf,
    whatif_csv,
    whatif_text,
    worded_whatif,
)
from tb_modtime.views.view import Command, View


def whatif(subject: Subject, options: WhatIfOptions) -> WhatIf:
    return worded_whatif(predict(subject, options), options)


WHATIF = View(
    name="whatif",
    command=Command(
        "the step's time if some work were faster, and its peak of memory with checkpointing or "
        "another batch",
        "It replays the trace's dependencies and allocations. Times are means per step; CSV has a "
        "row for each. The peak is that of all the steps.",
    ),
    options=WhatIfOptions,
    compute=whatif,
    is_corrected=True,
    text=whatif_text,
    csv=whatif_csv,
    idle_steps="nowhere",
)
