"""Small scores written as Live Projects, each checked as it is written."""

from dataclasses import dataclass
from pathlib import Path

from tests.formats.live import set_checks
from tests.formats.live.set_checks import value
from tonewire.music.scales import Key, find_scale
from tonewire.songs.live.project import SongFacts, write_live_project
from tonewire.system.files import NewFolder


def checked(path):
    """The Set's root, if it meets the load rules and every file that it names is there."""
    root = set_checks.read_set(path)
    assert root.get("MinorVersion") == set_checks.SCHEMA
    assert not (broken := set_checks.broken_rules(root)), broken
    assert not (unlike := set_checks.unlike_real_sets(root)), unlike
    assert not (odd := [*set_checks.senseless(root)]), odd
    assert (path.parent / "Ableton Project Info").is_dir()
    for reference in root.iter("SampleRef"):
        file = path.parent / value(reference, "FileRef/RelativePath")
        assert Path(value(reference, "FileRef/Path")) == file.absolute()
        assert int(value(reference, "LastModDate")) == int(file.stat().st_mtime)
    return root


@dataclass
class Written:
    path: Path
    account: object

    def __post_init__(self):
        self.root = checked(self.path)
        self.roles = {role.role_id: role for role in self.account.roles}
        self.tracks = {value(each, "Name/UserName"): each for each in self.root.find("*/Tracks")}
        self.tracks["Master"] = self.root.find("*/MasterTrack")

    def devices(self, track_name):
        return [*self.tracks[track_name].find("DeviceChain/DeviceChain/Devices")]

    def events(self, parameter):
        """Beats and values, after the opening one. None if nothing moves the parameter."""
        for envelope in self.root.iter("AutomationEnvelope"):
            if value(envelope, "*/PointeeId") == parameter.find("AutomationTarget").get("Id"):
                events = envelope.find("Automation/Events")[1:]
                return [(float(each.get("Time")), each.get("Value")) for each in events]
        return None


def write(score, folder, *, drum_ids=(), gain_db=0.0, lite=False):
    facts = SongFacts(Key(9, find_scale("minor")), {}, drum_ids, gain_db)
    return Written(*write_live_project(score, facts, NewFolder(folder, folder), lite=lite))


def manual(element, path):
    text = value(element, f"{path}/Manual")
    return text == "true" if text in ("true", "false") else float(text)
