"""Declarations of Bitwig's unpublished document API, as far as others have reported it.

They hold more than the extension uses, and the obfuscated names of 6.1.7. `standin/Build.java`
renames or hides parts of them to make other builds.
"""

import re

API = "com.bitwig.extension.api.project"
ENUMS = {
    "parameter.Unit": "BPM, SEMITONES, PERCENTAGE_OF_RANGE, DECIBEL, RATIO, NONE, HERTZ",
    "timeline.WarpMode": "RAW, STRETCH, REPITCH",
}
INTERFACES = {
    "ApiObject": "Object getTarget();",
    "Titled": """String getTitle(); void setTitle(String a);
        Color getColor(); void setColor(Color a);""",
    "Factory": """NoteClip createNoteClip(boolean a); AudioClip createAudioClip(boolean a);
        AutomationEvents createDoubleAutomationEvents(Unit a); CueMarker createCueMarker(double a);
        SampleReference createSampleReferenceForLocalFile(java.io.File a);
        AudioNote createAudioNote(double a, double b, SampleReference c);
        WarpMarkers createWarpEvents();
        InstrumentNote createInstrumentNote(int a, int b, double c, double d,
            double e, double f);""",
    "Transport": "DoubleParameter getTempo();",
    "track.TrackOrTrackGroup: Titled": "Track asTrack();",
    "track.TrackGroup: TrackOrTrackGroup": "List mainTracks(); List effectTracks(); "
    "Track masterTrack();",
    "track.Track: TrackOrTrackGroup": """ClipTimeline clipTimeline(); Mixer mixer();
        DeviceChain deviceChain(); ClipSlot clipSlot(int a);
        DestinationSelector destinationSelector(); AudioDestination audioDestination();""",
    "routing.DestinationSelector": "Destination getDestination(); "
    "void setDestination(Destination a);",
    "routing.Destination": "Track getTrack();",
    "routing.AudioDestination: Destination": "",
    "timeline.EventTimeline": "List getEvents(); void addEvent(Event a); "
    "void clearTime(double a, double b);",
    "timeline.ClipTimeline: EventTimeline": "",
    "timeline.CueMarkers: EventTimeline": "",
    "timeline.Event": "double getTime(); void setTime(double a);",
    "timeline.EnduringEvent: Event": "double getDuration(); void setDuration(double a);",
    "timeline.CueMarker: Event, Titled": "",
    "timeline.ClipContent": "EventTimeline getEventTimeline();",
    "timeline.Clip: EnduringEvent, Titled": """ClipContent getContent(); boolean isLoopEnabled();
        void setIsLoopEnabled(boolean a); double getLoopStart(); void setLoopStart(double a);
        double getLoopDuration(); void setLoopDuration(double a); double getPlayStartOffset();
        void setPlayStartOffset(double a); boolean isMuted(); void setIsMuted(boolean a);""",
    "timeline.NoteClip: Clip": "",
    "timeline.AudioClip: Clip": """double getFadeInTime(); void setFadeInTime(double a);
        double getFadeOutTime(); void setFadeOutTime(double a);""",
    "timeline.ClipSlot": "Clip getClip(); void setClip(Clip a);",
    "timeline.Note: EnduringEvent": """boolean isMuted(); void setIsMuted(boolean a);
        NoteExpression getGain(); NoteExpression getTranspose();""",
    "timeline.NoteExpression": "void setValue(double a, Unit b);",
    "timeline.InstrumentNote: Note": """int getKey(); int getChannel(); double getOnVelocity();
        double getOffVelocity(); void setOnVelocity(double a);""",
    "timeline.AudioNote: Note": """WarpMode getWarpMode(); void setWarpMode(WarpMode a);
        WarpMarkers getWarpEvents(); void setWarpEvents(WarpMarkers a);
        java.io.File getAudioFile(); double getAudioFileDurationInSeconds();""",
    "timeline.WarpMarkers": """void addWarpEvent(double a, double b); int getWarpMarkerCount();
        WarpMarker getWarpMarkerAt(int a);""",
    "timeline.WarpMarker": "double getBeatTime(); double getSeconds();",
    "file.SampleReference": "double getDurationInSeconds();",
    "parameter.AutomationEvents": "void addPoint(double a, Object b);",
    "parameter.Parameter": "void setAutomation(AutomationEvents a);",
    "parameter.DoubleParameter: Parameter": "double getValue(Unit a); "
    "void setValue(double a, Unit b);",
    "mixer.Mixer": """DoubleParameter getVolume(); DoubleParameter getPan(); int getSendCount();
        Send getSend(int a);""",
    "mixer.Send": "DoubleParameter getAmount();",
    "mixer.DeviceChain": "List getDevices();",
    "mixer.Device": "",
    "mixer.NativeDevice: Device": "DoubleParameter getDoubleParameter(String a);",
}
EXPORT_FIELDS = {
    "Project": "structure, arrangement, scenes",
    "Scene": "content",
    "ClipSlot": "track, clip",
    "Arrangement": "lanes",
    "Track": "name, channel, tracks",
    "Channel": "volume, pan, sends, devices",
    "Send": "volume",
    "Device": "automatedParameters",
    "RealParameter": "name",
    "Lanes": "track, lanes",
    "Points": "track, target, unit, points",
    "AutomationTarget": "parameter, expression",
    "RealPoint": "time, value, interpolation",
    "Clips": "track, clips",
    "Clip": "time, content, reference",
    "Notes": "notes",
    "Note": "time, key, content",
}
_DECOYS = " ".join(f'boolean end{n}() {{ return (Boolean) ask("decoy"); }}' for n in range(6))
_ROOT_MEMBERS = {
    "Factory": "getFactory",
    "TrackGroup": "getTrackGroup",
    "Transport": "getTransport",
    "CueMarkers": "getCueMarkers",
}
CLASSES = {
    "com.bitwig.ramona.core.dEy": "public class dEy {}",
    "com.bitwig.ramona.core.jyE": f"""public class jyE {{
        public java.util.function.BiFunction<String, Object[], Object> behind;
        public Object ask(String name, Object... given) {{ return behind.apply(name, given); }}
        boolean beI(String label, dEy[] tracked) {{ return (Boolean) ask("begin"); }}
        boolean xgz() {{ return (Boolean) ask("end"); }} {_DECOYS} }}""",
    "com.bitwig.flt.document.core.master.Qpx": """
        public class Qpx extends com.bitwig.ramona.core.jyE {}""",
    "com.bitwig.flt.control_surface.proxy.ControlSurfaceObject": """
        public interface ControlSurfaceObject { void exec(Runnable task);
        boolean isDocumentThread(); Object getTarget(); Object getDeepestTarget(); }""",
    "com.bitwig.flt.document.api.document.ApiProject": """public class ApiProject {
        private final com.bitwig.ramona.core.jyE model;
        public ApiProject(com.bitwig.flt.document.core.master.Qpx a) { model = a; a.ask("open"); }
        public void dispose() { model.ask("dispose"); }
        public void runAsOneModification(Runnable a) { a.run(); }
        public com.bitwig.dawproject.Project exportDawProject(java.util.Map a) {
            return (com.bitwig.dawproject.Project) model.ask("export"); }"""
    + "".join(
        f'public {kind} {name}() {{ return ({kind}) model.ask("{name}"); }}'
        for kind, name in _ROOT_MEMBERS.items()
    )
    + "}",
}


def sources():
    """The text of each class, by its full name."""
    bodies = {}
    for name, constants in ENUMS.items():
        bodies[f"{API}.{name}"] = f"public enum {name.rpartition('.')[2]} {{ {constants} }}"
    for head, members in INTERFACES.items():
        name, _, parents = head.partition(": ")
        parents = parents or ("ApiObject" if name != "ApiObject" else "")
        extends = f"extends {parents}" if parents else ""
        bodies[f"{API}.{name}"] = (
            f"public interface {name.rpartition('.')[2]} {extends} {{ {members} }}"
        )
    known = [*bodies, "java.util.List", "com.bitwig.extension.api.Color"]
    bodies |= CLASSES
    for name, body in bodies.items():
        words = set(re.findall(r"\w+", body))
        imports = "".join(f"import {e};" for e in known if e.rpartition(".")[2] in words)
        yield name, f"package {name.rpartition('.')[0]}; {imports} {body}"
    for name, fields in EXPORT_FIELDS.items():
        body = f"public class {name} {{ public Object {fields}; }}"
        yield f"com.bitwig.dawproject.{name}", f"package com.bitwig.dawproject; {body}"


def write_sources(folder):
    for name, text in sources():
        path = folder / f"{name.replace('.', '/')}.java"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
