"""Declares the routes of the timeline."""

from tb_modtime.analysis.timeline.all_ranks import job_timeline
from tb_modtime.analysis.timeline.layout import timeline_layout
from tb_modtime.analysis.timeline.links import call_links
from tb_modtime.analysis.timeline.matches import find_matches
from tb_modtime.analysis.timeline.window import timeline_window
from tb_modtime.options.common import SelectionOptions
from tb_modtime.options.timeline import AllRanksOptions, LinkOptions, MatchOptions, WindowOptions
from tb_modtime.views.view import View

TIMELINE = View(name="timeline", options=SelectionOptions, compute=timeline_layout)


WINDOW = View(name="window", options=WindowOptions, compute=timeline_window)


JOB_TIMELINE = View(name="job_timeline", options=AllRanksOptions, compute=job_timeline)


LINKS = View(name="links", options=LinkOptions, compute=call_links)


MATCHES = View(name="matches", options=MatchOptions, compute=find_matches)
