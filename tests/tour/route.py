"""The areas of the tour, and how one is visited."""

import sys
from contextlib import contextmanager

import pytest

from tests import support
from tests.nitro.installation import IMAGE, KEY, install_parser
from tests.tour import bitwig, live, patches, project, roles, songs, system
from tests.tour.visitor import Visitor
from tonewire import Client

AREAS = {
    area.__name__.rpartition(".")[2]: area
    for area in (system, songs, patches, project, roles, live, bitwig)
}
"""Each has `visit(call)`, and the `NOUNS` whose every operation it calls."""


def visit(area, size, scratch, open_face):
    """Tour one area in a new home. Entering `open_face()` gives `call(name, **arguments)`."""
    home, folder = scratch / "home", scratch / "files"
    folder.mkdir(parents=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TONEWIRE_HOME", str(home))
        patch.setenv("TONEWIRE_BITWIG_PROJECTS", str(scratch / "no projects"))
        if area is system:
            _install_nitro(patch, scratch)
        with sdk_face() as unmeasured, open_face() as call:
            area.visit(Visitor(call, unmeasured, size, home, folder))


@contextmanager
def sdk_face():
    with Client() as client:
        yield lambda name, /, detail=None, **arguments: support.SdkFace(client).call(
            name, **arguments
        )


def _install_nitro(patch, scratch):
    shared = support.require_shared()
    site = install_parser(scratch / "site", shared)
    patch.syspath_prepend(site)
    patch.setenv("PYTHONPATH", str(site))
    patch.setenv("BITWIG_NITRO_IMAGE", str(shared / IMAGE))
    patch.setenv("BITWIG_NITRO_IMAGE_KEY", KEY)
    # Set first, so that whatever is imported under this name goes when the patch is undone.
    patch.setitem(sys.modules, "bitwig_nitro", None)
    del sys.modules["bitwig_nitro"]
