"""Tonewire's Remote Script for Ableton Live 12.1 and later.

`tonewire install live` copies this package, adds `kernel.py` and `loopback.py` from
`tonewire.hosts`, and writes `version.txt` and `home.txt` beside them.

This file must load in the Python 3.7 of older versions. A script that fails at import is simply
missing from Live's list, and the user would never learn why.
"""

import Live
from ableton.v2.control_surface import ControlSurface

OLDEST_LIVE = (12, 1)


def create_instance(c_instance: object) -> ControlSurface:
    application = Live.Application.get_application()
    if (application.get_major_version(), application.get_minor_version()) < OLDEST_LIVE:
        idle = ControlSurface(c_instance)
        idle.show_message("Tonewire needs Live 12.1 or later.")
        return idle
    from .surface import Surface

    return Surface(c_instance)
