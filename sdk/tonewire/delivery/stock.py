"""Delivery into Live's Arrangement, where a stock instrument stands in for each role's Grid."""

from __future__ import annotations

import tomllib
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

from tonewire.delivery import pads
from tonewire.delivery.arranger import ArrangerRoute
from tonewire.delivery.instruments import find_instrument
from tonewire.delivery.planning import PlacedRole, Planning
from tonewire.delivery.stem_parts import holds_only_a_stem, plan_stem, stem_name
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.guard import Edit
from tonewire.music.score import Track
from tonewire.project.devices import read_catalog
from tonewire_protocol.models.host_devices import DevicePackage, InsertDevice


class StockRoute(ArrangerRoute):
    @classmethod
    def fits(cls, edit: Edit) -> bool:
        needs = ("create_arranger_clip", "arranger_clips", "insert_device", "device_catalog")
        return edit.has(*needs) and not edit.has("insert_patch")

    def return_device(self, kind: str) -> DevicePackage | None:
        return stock_return_device(self, kind)

    @classmethod
    def audio_clip_name(cls, version: Version, track: Track) -> str | None:
        return stem_name(version, track.id)

    def part(self, part: PlacedRole) -> None:
        if part.strip.audio:
            plan_stem(self, part)
        else:
            super().part(part)

    def holds_only_the_song(self, part: PlacedRole) -> bool:
        if part.strip.audio:
            return holds_only_a_stem(self, part)
        return super().holds_only_the_song(part)

    def instrument(self, part: PlacedRole) -> None:
        past = part.past(Stage.TRACKS)
        pads.note_losses(self, part)
        self.fall_short(part.key, "sound", "approximate")
        if past.settled and past.settled.patch != part.strip.patch:
            self.leave_behind(f"{part.name}: the change to its sound, which only a stem can carry.")
        if find_instrument(self, part):
            return
        plan = self.song.plan
        kind = next(role.kind for role in plan.roles if role.id == part.key)
        recipe_id = next(v.recipe for v in plan.synthesis_spec.voices if v.role_id == part.key)
        stock = _stock()
        names = [
            *stock["recipes"].get(recipe_id, ()),
            *stock["roles"].get(kind, stock["roles"]["lead"]),
        ]
        if (package := _installed(self, names)) is None:
            why = (
                f"{part.name}: an instrument, since Live has none of {', '.join(names)}. "
                "The track is silent until you add one."
            )
            self.fall_short(part.key, "sound", "left_behind", why)
            return
        if past.was_there:
            self.keep(part.name, "the track without an instrument")
            return
        self.leave_behind(
            "The song's own sounds: each track has a stock instrument at its first setting. "
            "The route `stems` brings them as audio."
        )
        usual = stock["drums"]["in_core_kits"]
        if others := [pad.id for pad in part.strip.pads if pad.id not in usual]:
            self.leave_behind(
                f"{part.name}: the sounds of {', '.join(others)}. Their notes are General MIDI's, "
                f"where the {package.name} may have another drum or none."
            )
        write = InsertDevice(track_id=part.track_id, position="end", package_id=package.device_id)
        # Only in the exchange that makes a track may the instrument of Live's default track go.
        self.add(Stage.TRACKS, part.name, f"add {package.name}", write)


def stock_return_device(planning: Planning, kind: str) -> DevicePackage | None:
    return _installed(planning, _stock()["returns"].get(kind, ()))


@cache
def _stock() -> dict[str, dict[str, list[str]]]:
    return tomllib.loads(
        files("tonewire.hosts").joinpath("data/live_devices.toml").read_text("utf-8")
    )


def _installed(planning: Planning, names: Sequence[str]) -> DevicePackage | None:
    packages = read_catalog(
        planning.edit, None, lambda found: any(each.name in names[:1] for each in found)
    ).devices
    # A plug-in, whose type Live does not tell, may have a stock device's name.
    known = [each for each in packages if each.type != "unknown"]
    return next((each for name in names for each in known if each.name == name), None)
