# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from typing import Literal

from pydantic import StrictBool, StrictInt
from typing_extensions import TypeAliasType

from tonewire_protocol.base import Model

from .common import Authorization, Identifier
from .host import HostResult, WriteReceipt
from .song import SongSessionId

DeliveryRoute = TypeAliasType(
    "DeliveryRoute", Literal["arranger", "launcher", "dawproject", "stems"]
)
"""Where the music goes. By default, the host's best way."""


CollisionPolicy = TypeAliasType("CollisionPolicy", Literal["refuse", "keep", "overwrite"])
"""For what both the user and the song changed; `keep` sides with the user."""


class DeliveryPreviewRequest(Model):
    """The arguments of `grid_delivery_preview`."""

    session_id: SongSessionId
    route: DeliveryRoute | None = None
    on_collision: CollisionPolicy = "refuse"
    new_tracks: StrictBool = False
    """Ignore earlier deliveries."""


class DeliveryApplyRequest(Authorization):
    """The arguments of `grid_delivery_apply`."""

    preview_id: Identifier
    """From the preview."""


class DeliveryPreview(HostResult):
    """What a delivery would do. Nothing has been written."""

    preview_id: str
    """Good for one apply, within 15 minutes."""
    title: str
    """The song."""
    project_name: str
    """The project that it would go into."""
    revision_number: StrictInt
    """The revision that would be delivered."""
    route: DeliveryRoute
    changes: list[str]
    """One line for each track. Empty if the project is up to date."""
    kept: list[str]
    """The user's own edits, which stay."""
    collisions: list[str]
    """What both sides changed. While there are any, the apply is refused."""
    left_behind: list[str]
    """What this host or route cannot carry."""


class DeliveryReceipt(WriteReceipt):
    """What a delivery did. When one stops part way, this is the error's evidence."""

    done: list[str]
    """The changes that were read back."""
    uncertain: list[str]
    """Those that were sent, and not seen whole."""
    not_done: list[str]
    """Those that were not written."""
    track_indexes: dict[str, StrictInt]
    """Each role's track, by role id."""
