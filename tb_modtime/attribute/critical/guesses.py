"""How much of the critical path the trace does not state."""

import numpy as np

from tb_modtime.attribute.critical.graph import Graph
from tb_modtime.attribute.time.intervals import Cover
from tb_modtime.trace.columns import MISSING, Ints


def inferred_times(graph: Graph, link: Ints, last_node: int, last_point: int) -> Cover:
    """When the path, which follows `link` back from its end, is there only by inference.

    That is wherever a walk along the stated links alone does not go. So one inferred link counts
    with all the work that it leads to, until the two walks meet again.
    """
    links = graph.links
    if not links.is_inferred[link].any():
        return Cover(link[:0], link[:0])
    stated = graph.walk_back(last_node, _latest_stated_links(graph))
    reached = graph.edges[:-1].copy()  # how far the other walk goes into each node
    reached[links.source[stated]], reached[last_node] = links.point[stated], last_point

    node, point = links.source[link], links.point[link]
    from_ns = graph.time_ns(node, np.minimum(reached[node], point))
    released_ns = graph.time_ns(node, point)
    delay_ns = np.where(np.isin(link, stated), 0, links.delay_ns[link])
    return Cover(from_ns, released_ns + delay_ns)


def _latest_stated_links(graph: Graph) -> Ints:
    """For each node, the stated link that would let it start last, or MISSING."""
    links = graph.links
    stated = np.flatnonzero(~links.is_inferred)
    released_ns = graph.time_ns(links.source[stated], links.point[stated])
    stated = stated[np.lexsort((released_ns, released_ns + links.delay_ns[stated]))]
    latest = np.full(len(graph.start_ns), MISSING, np.int64)
    np.maximum.at(latest, links.target[stated], np.arange(len(stated)))
    link_to: Ints = np.append(stated, MISSING)[latest]
    return link_to
