"""MIDI files written and read back with mido."""

import mido

BAR = 1920
TRIADS = ((57, 60, 64), (53, 57, 60), (48, 52, 55), (55, 59, 62))


def chords(length=1900, late=0, bars_each=1, roll=0):
    return [
        (at * bars_each * BAR + late + voice * roll, length - voice * roll, pitch, 90)
        for at, triad in enumerate(TRIADS)
        for voice, pitch in enumerate(triad)
    ]


def hits(pitch, first, every, bars=4, length=60):
    return [(tick, length, pitch, 100) for tick in range(first, bars * BAR, every)]


BEAT = sorted(hits(36, 0, 480) + hits(39, 480, 960) + hits(42, 240, 480))
BASS = [(at * 480 + 240, 200, (33, 29, 36, 31)[at // 4], 100) for at in range(16)]
TUNE = [(at * 480, 300, (76, 74, 72, 74, 69)[at % 5], 95) for at in range(16)]


def cc(tick, number, value, channel=0):
    return tick, mido.Message("control_change", control=number, value=value, channel=channel)


def bend(tick, pitch, channel=0):
    return tick, mido.Message("pitchwheel", pitch=pitch, channel=channel)


def keys(notes, channel=0):
    events = []
    for start, length, pitch, velocity in notes:
        down = mido.Message("note_on", note=pitch, velocity=velocity, channel=channel)
        events += [(start, down), (start + length, down.copy(velocity=0))]
    return sorted(events, key=lambda event: event[1].velocity)


def write(path, *tracks, end=0):
    """Each track is a name and its timed messages."""
    file = mido.MidiFile()
    for name, events in tracks:
        track, now = file.add_track(name or None), 0
        for tick, message in sorted(events, key=lambda event: event[0]):
            track.append(message.copy(time=tick - now))
            now = tick
        track.append(mido.MetaMessage("end_of_track", time=max(end - now, 0)))
    file.save(path)
    return path


def messages(path, track_name, kind):
    """With their times counted from the start."""
    (track,) = (each for each in mido.MidiFile(path).tracks if each.name == track_name)
    found, now = [], 0
    for message in track:
        now += message.time
        found += [message.copy(time=now)] * (message.type == kind)
    return found


def own(plan):
    return {role.id: role for role in plan.roles if role.loop}


def bars_of(role):
    return role.loop.length_ticks / BAR


def plan_of(client, path, brief="house, 32 bars", **part):
    return client.song.plan(brief, parts=[{"midi_path": path, **part}])
