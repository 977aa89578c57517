"""What Live's routes share: each track's devices, the returns, the scale and the view."""

from __future__ import annotations

from functools import cached_property
from typing import ClassVar, Literal, cast

from tonewire.delivery import mixing
from tonewire.delivery.buses import Buses
from tonewire.delivery.history import Past
from tonewire.delivery.live import sounds
from tonewire.delivery.live.chains import Chain, Chains
from tonewire.delivery.live.sounds import Fitting
from tonewire.delivery.planning import PROJECT, Placed
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.formats.live.codes import scale_name
from tonewire.guard import query
from tonewire.music.scales import find_scale
from tonewire.music.score import Return, Send, Strip
from tonewire.project.devices import read_catalog
from tonewire_protocol.models.host_devices import DeviceCatalogProbe
from tonewire_protocol.models.host_live import ScaleFacet, SetScale, ShownViewProbe, ShowView
from tonewire_protocol.models.host_project import HostTrack

_OWN_ROOTS = ("instruments/", "audio_effects/", "drums/")


def fitting_key(key: str) -> str:
    return f"{key}/devices"


class LiveRoute(Route):
    view: ClassVar[Literal["arranger", "launcher"]] = "arranger"

    @cached_property
    def packages(self) -> dict[str, str]:
        """The ids of Live's own devices and kits, by name. They are found before its sounds."""
        found = read_catalog(
            self.edit, None, lambda so_far: any(e.device_id.startswith("sounds/") for e in so_far)
        ).devices
        return {e.name: e.device_id for e in reversed(found) if e.device_id.startswith(_OWN_ROOTS)}

    def settings(self) -> None:
        super().settings()
        self.edit.fetch([query(ScaleFacet), query(ShownViewProbe), query(DeviceCatalogProbe)])
        shown, wanted = self.edit.read(ScaleFacet), _scale(self.song)
        present = shown.root_pitch_class, shown.scale_name
        is_set = any("scale" in each.record.memo for each in self.history.attempts)
        delivered = self.history.past(Stage.SETTINGS).values(_scale) if is_set else []
        self.memo["scale"] = "set"
        if self.decide(PROJECT, "scale", present, wanted, delivered):
            write = SetScale(root_pitch_class=wanted[0], scale_name=wanted[1], enabled=True)
            self.add(Stage.SETTINGS, PROJECT, "the scale", write)
        if not self.history.delivered and self.edit.read(ShownViewProbe).view != self.view:
            what = f"show the {'Arrangement' if self.view == 'arranger' else 'Session'}"
            self.add(Stage.SETTINGS, PROJECT, what, ShowView(view=self.view))

    def buses(self) -> Buses:
        return _Returns(self)

    @property
    def best_fitting(self) -> Fitting:
        features = self.edit.handshake.features or ()
        takes_samples = any(each.available and "replace_sample" in each.name for each in features)
        return "samples" if takes_samples else "stock"

    def fitting(self, part: Placed[Strip]) -> Fitting | None:
        """None for a track whose devices are not ours to set."""
        if part.is_new:
            self.memo[fitting_key(part.key)] = self.best_fitting
        return cast("Fitting | None", self.memo.get(fitting_key(part.key)))

    def effects(self, part: Placed[Strip]) -> None:
        if self.fitting(part) is None:
            why = f"{part.name}: its devices, as the track is older. `new_tracks` brings them."
            self.fall_short(part.key, "effects", "left_behind", why)
            self.fall_short(part.key, "ducking", "left_behind")
            return
        self.fall_short(part.key, "effects", "approximate")
        self.fall_short(part.key, "ducking", "approximate")
        sound = self._effects(part, self.song, part.strip)
        for remark in sound.remarks:
            self.leave_behind(f"{part.name}: {remark}")
        self.chains(part).plan_effects(sound.devices, self._past_effects(part))

    def levels(self, part: Placed[Strip]) -> None:
        sends = [Send(bus.id) for bus in self.score.returns if isinstance(part.strip, Return)]
        if any(map(part.strip.uses, sends)):
            why = f"{part.name}: its sends, which on a return must first be enabled in Live."
            self.fall_short(part.key, "mix", "approximate", why)
        # Setting an automated control would switch its automation off.
        mixing.plan_levels(self, part, spare_automated=True, ignored=sends)
        mixing.plan_mute(self, part)

    def chains(self, part: Placed[Strip]) -> Chains:
        return Chains(self, part, self.packages)

    def has_only_our_effects(self, part: Placed[Strip]) -> bool:
        chains, past = self.chains(part), self._past_effects(part)
        held = chains.held_effects(past)
        ours = {
            found.instance_id
            for chain in past.known
            for device in chain
            if (found := held.get((device.label, device.title)))
            and chains.is_untouched(device, found)
        }
        others = (each for each in self.devices_of(part) if each.instance_id not in ours)
        return all(each.type == "instrument" for each in others)

    def _past_effects(self, part: Placed[Strip]) -> Past[Chain]:
        def chain(version: Version) -> Chain | None:
            strip = part.in_version(version)
            return self._effects(part, version, strip).devices if strip else None

        return part.versions(Stage.DEVICES).map(chain) if self.fitting(part) else Past()

    def _effects(self, part: Placed[Strip], version: Version, strip: Strip) -> sounds.Sound:
        fitting = self.fitting(part) or ""
        is_exported = fitting.startswith("exported")
        lite = fitting.endswith("lite") if is_exported else "EQ Eight" not in self.packages
        sound = sounds.effects(version, strip, lite=lite)
        # An export ducks by automation.
        sound.devices += [] if is_exported else sounds.ducking(version, strip)
        return sound


def _scale(version: Version) -> tuple[int, str]:
    return version.plan.root_pitch_class, scale_name(find_scale(version.plan.scale).id)


class _Returns(Buses):
    """The song gets returns of its own. Only where the edition has no room are the Set's used."""

    def __init__(self, route: LiveRoute) -> None:
        super().__init__(route, lambda kind: None)
        self._route = route

    def can_furnish(self, bus: Return) -> bool:
        return any(effect.enabled and effect.kind != "grid" for effect in bus.effects)

    def has_room(self) -> bool:
        most = self._route.edit.handshake.effect_track_capacity
        return most is None or len(self._route.send_targets) < most

    def borrowable(self, named: list[HostTrack]) -> list[HostTrack]:
        return [] if self.has_room() else named

    def furnish(self, part: Placed[Return]) -> None:
        route = self._route
        if not route.devices_of(part) and not part.past(Stage.DEVICES).was_there:
            route.memo.setdefault(fitting_key(part.key), "stock")
        if route.fitting(part) is None:
            super().furnish(part)
            return
        route.effects(part)
        route.levels(part)
        if not (route.fitting(part) or "").startswith("exported"):
            route.fall_short(part.key, "automation", "left_behind")

    def is_as_delivered(self, part: Placed[Return]) -> bool:
        return self._route.has_only_our_effects(part)
