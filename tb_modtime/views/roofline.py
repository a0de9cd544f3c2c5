"""Declares the roofline plot."""

from tb_modtime.analysis.roof.layers import Roofline, roofline
from tb_modtime.analysis.subject import Subject
from tb_modtime.options.common import RoofOptions
from tb_modtime.views.view import View


def _roofline(subject: Subject, options: RoofOptions) -> Roofline:
    return roofline(subject.selected)


ROOFLINE = View(name="roofline", options=RoofOptions, compute=_roofline, is_corrected=True)
