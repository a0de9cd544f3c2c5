"""All views. The commands, the routes, the report and the tab's types are made from this list."""

from tb_modtime.views.calls import CALLS
from tb_modtime.views.detail import DETAIL
from tb_modtime.views.diff import DIFF
from tb_modtime.views.findings import FINDINGS
from tb_modtime.views.flame import FLAME
from tb_modtime.views.generation import GENERATION
from tb_modtime.views.kernels import KERNELS
from tb_modtime.views.ledger import LEDGER
from tb_modtime.views.memory import ALLOCATIONS, CURVE, LIVE, MEMORY, NESTED_MEMORY
from tb_modtime.views.ops import OPS
from tb_modtime.views.overview import OVERVIEW
from tb_modtime.views.ranks import RANKS
from tb_modtime.views.roofline import ROOFLINE
from tb_modtime.views.timeline import JOB_TIMELINE, LINKS, MATCHES, TIMELINE, WINDOW
from tb_modtime.views.tree import TREE
from tb_modtime.views.view import AnyView
from tb_modtime.views.whatif import WHATIF

_ALL: list[AnyView] = [
    TREE,
    LEDGER,
    OVERVIEW,
    FINDINGS,
    WHATIF,
    GENERATION,
    DETAIL,
    OPS,
    KERNELS,
    CALLS,
    MEMORY,
    NESTED_MEMORY,
    CURVE,
    LIVE,
    ALLOCATIONS,
    FLAME,
    ROOFLINE,
    TIMELINE,
    WINDOW,
    LINKS,
    MATCHES,
    JOB_TIMELINE,
    DIFF,
    RANKS,
]
VIEWS = {view.name: view for view in _ALL}
