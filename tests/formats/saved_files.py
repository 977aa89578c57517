"""Small Live Sets and DAWprojects, written out here in the layouts of real ones."""

import gzip
import zipfile

from tests.support import SHARED

SETS = SHARED / "reference" / "live" / "files"
DAWPROJECTS = SHARED / "reference" / "dawproject"


def values(**scalars):
    return "".join(
        f'<{name} Value="{str(value).lower() if isinstance(value, bool) else value}" />'
        for name, value in scalars.items()
    )


def nested(path, content):
    tags = path.split("/")
    return "".join(f"<{t}>" for t in tags) + content + "".join(f"</{t}>" for t in tags[::-1])


def target(pointee_id, tag="AutomationTarget"):
    return f'<{tag} Id="{pointee_id}">{values(LockEnvelope=0)}</{tag}>'


def envelope(pointee_id, points, kind="FloatEvent", tag="ClipEnvelope"):
    events = [(-63072000, points[0][1]), *points]
    listing = "".join(f'<{kind} Id="0" Time="{time}" Value="{v}" />' for time, v in events)
    aim = nested("EnvelopeTarget", values(PointeeId=pointee_id))
    return nested(tag, aim + nested("Automation/Events", listing))


def live_clip(notes, start=0, end=4, loop=(0, 4), offset=0, looped=True, inner="", of_notes=""):
    """A note is its time, duration and key, and then any more attributes."""
    keys = ""
    for key in sorted({note[2] for note in notes}):
        events = "".join(
            f'<MidiNoteEvent Time="{time}" Duration="{length}" Velocity="100" {" ".join(more)} />'
            for time, length, pitch, *more in notes
            if pitch == key
        )
        keys += nested("KeyTrack", nested("Notes", events) + values(MidiKey=key))
    marks = values(LoopStart=loop[0], LoopEnd=loop[1], StartRelative=offset, LoopOn=looped)
    lists = nested("PerNoteEventStore/EventLists", of_notes)
    body = values(CurrentStart=start, CurrentEnd=end) + nested("Loop", marks) + inner
    return nested("MidiClip", body + nested("Notes", nested("KeyTracks", keys) + lists))


def live_track(name, clips="", slots=(), id=1, group=-1, on=True, devices="", tag="MidiTrack"):
    """Its bend is pointee 100, and its sustain pedal 166."""
    sequencer = (
        nested("ClipSlotList", "".join(nested("ClipSlot/ClipSlot/Value", each) for each in slots))
        + nested("ClipTimeable/ArrangerAutomation/Events", clips)
        + nested(
            "MidiControllers", "".join(target(100 + n, f"ControllerTargets.{n}") for n in (0, 66))
        )
    )
    strip = nested("Mixer/Speaker", values(Manual=on)) + nested("MainSequencer", sequencer)
    head = nested("Name", values(EffectiveName=name)) + values(TrackGroupId=group)
    body = head + nested("DeviceChain", strip + nested("DeviceChain/Devices", devices))
    return f'<{tag} Id="{id}">{body}</{tag}>'


def live_xml(*tracks, lanes="", more="", version="12.0_12300"):
    """Its tempo, 126, is pointee 8, and its meter 10."""
    tempo = nested("Tempo", values(Manual=126) + target(8))
    meter = nested("TimeSignature", values(Manual=201) + target(10))
    main = nested("AutomationEnvelopes/Envelopes", lanes) + nested(
        "DeviceChain/Mixer", tempo + meter
    )
    body = nested("LiveSet", nested("Tracks", "".join(tracks)) + nested("MainTrack", main) + more)
    return f'<Ableton MinorVersion="{version}" Creator="Ableton Live">{body}</Ableton>'


def live_set(folder, *tracks, **options):
    (path := folder / "Set.als").write_bytes(gzip.compress(live_xml(*tracks, **options).encode()))
    return path


def dawproject(folder, lanes="", structure=None, more="", tempo_bpm=120):
    structure = (
        structure or '<Track id="t" name="Keys" contentType="notes"><Channel id="c"/></Track>'
    )
    text = (
        '<Project version="1.0"><Application name="A DAW" version="1"/><Transport>'
        f'<Tempo unit="bpm" value="{tempo_bpm}"/><TimeSignature numerator="4" denominator="4"/>'
        f"</Transport><Structure>{structure}</Structure>"
        f"<Arrangement><Lanes>{lanes}</Lanes>{more}</Arrangement></Project>"
    )
    with zipfile.ZipFile(path := folder / "Song.dawproject", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("project.xml", text)
    return path
