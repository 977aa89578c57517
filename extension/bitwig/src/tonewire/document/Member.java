package tonewire.document;

import static tonewire.document.Ability.AUDIO;
import static tonewire.document.Ability.AUDIO_SETTINGS;
import static tonewire.document.Ability.CLIPS;
import static tonewire.document.Ability.EXPORTING;
import static tonewire.document.Ability.LANES;
import static tonewire.document.Ability.MARKERS;
import static tonewire.document.Ability.MOVES;
import static tonewire.document.Ability.OUTPUTS;
import static tonewire.document.Ability.READING;
import static tonewire.document.Ability.VALUES;

import java.util.List;

/**
 * Every method of the document API that is called, with the types of its descriptor. A type without
 * a package is the one that an earlier member returns.
 */
public enum Member {
    DISPOSE("ApiProject dispose() void", READING),
    TRACK_GROUP("ApiProject getTrackGroup() TrackGroup", READING),
    MAIN_TRACKS("track.TrackGroup mainTracks() List", READING),
    EFFECT_TRACKS("track.TrackGroup effectTracks() List", READING),
    MASTER_TRACK("track.TrackGroup masterTrack() Track", READING),
    AS_TRACK("track.TrackOrTrackGroup asTrack() Track", READING),
    TRACK_TITLE("track.Track getTitle() String", READING),
    CLIP_TIMELINE("track.Track clipTimeline() ClipTimeline", READING),
    CLIPS_OF("ClipTimeline getEvents() List", READING),
    CLIP_TITLE("timeline.Clip getTitle() String", READING),
    CLIP_COLOUR("timeline.Clip getColor() Color", READING),
    CLIP_TIME("timeline.Clip getTime() double", READING),
    CLIP_DURATION("timeline.Clip getDuration() double", READING),
    CLIP_LOOPS("timeline.Clip isLoopEnabled() boolean", READING),
    CLIP_LOOP_START("timeline.Clip getLoopStart() double", READING),
    CLIP_LOOP_DURATION("timeline.Clip getLoopDuration() double", READING),
    CLIP_OFFSET("timeline.Clip getPlayStartOffset() double", READING),
    CLIP_MUTED("timeline.Clip isMuted() boolean", READING),
    CONTENT("timeline.NoteClip getContent() ClipContent", READING),
    EVENT_TIMELINE("ClipContent getEventTimeline() EventTimeline", READING),
    EVENTS("EventTimeline getEvents() List", READING),
    NOTE_TIME("timeline.InstrumentNote getTime() double", READING),
    NOTE_DURATION("timeline.InstrumentNote getDuration() double", READING),
    NOTE_KEY("timeline.InstrumentNote getKey() int", READING),
    NOTE_CHANNEL("timeline.InstrumentNote getChannel() int", READING),
    NOTE_VELOCITY("timeline.InstrumentNote getOnVelocity() double", READING),
    NOTE_RELEASE("timeline.InstrumentNote getOffVelocity() double", READING),
    NOTE_MUTED("timeline.InstrumentNote isMuted() boolean", READING),

    EXPORT("ApiProject exportDawProject(Map) Project", EXPORTING),

    MODIFY("ApiProject runAsOneModification(Runnable) void", CLIPS, MARKERS, LANES, VALUES, OUTPUTS),
    FACTORY("ApiProject getFactory() Factory", CLIPS, MARKERS, LANES),

    NEW_NOTE_CLIP("Factory createNoteClip(boolean) NoteClip", CLIPS),
    NEW_NOTE("Factory createInstrumentNote(int,int,double,double,double,double) InstrumentNote", CLIPS),
    ADD_CLIP("ClipTimeline addEvent(Event) void", CLIPS),
    CLEAR_CLIPS("ClipTimeline clearTime(double,double) void", CLIPS),
    ADD_EVENT("EventTimeline addEvent(Event) void", CLIPS),
    CLEAR_EVENTS("EventTimeline clearTime(double,double) void", CLIPS),
    SET_CLIP_TITLE("timeline.Clip setTitle(String) void", CLIPS),
    SET_CLIP_COLOUR("timeline.Clip setColor(Color) void", CLIPS),
    SET_CLIP_TIME("timeline.Clip setTime(double) void", CLIPS),
    SET_CLIP_DURATION("timeline.Clip setDuration(double) void", CLIPS),
    SET_CLIP_LOOPS("timeline.Clip setIsLoopEnabled(boolean) void", CLIPS),
    SET_CLIP_LOOP_START("timeline.Clip setLoopStart(double) void", CLIPS),
    SET_CLIP_LOOP_DURATION("timeline.Clip setLoopDuration(double) void", CLIPS),
    SET_CLIP_OFFSET("timeline.Clip setPlayStartOffset(double) void", CLIPS),
    SET_CLIP_MUTED("timeline.Clip setIsMuted(boolean) void", CLIPS),
    SET_NOTE_TIME("timeline.InstrumentNote setTime(double) void", CLIPS),
    SET_NOTE_DURATION("timeline.InstrumentNote setDuration(double) void", CLIPS),
    SET_NOTE_VELOCITY("timeline.InstrumentNote setOnVelocity(double) void", CLIPS),
    SET_NOTE_MUTED("timeline.InstrumentNote setIsMuted(boolean) void", CLIPS),
    SLOT("track.Track clipSlot(int) ClipSlot", CLIPS),
    SLOT_CLIP("ClipSlot getClip() Clip", CLIPS),
    SET_SLOT_CLIP("ClipSlot setClip(Clip) void", MOVES),

    NEW_AUDIO_CLIP("Factory createAudioClip(boolean) AudioClip", AUDIO),
    AUDIO_CONTENT("AudioClip getContent() ClipContent", AUDIO),
    NEW_SAMPLE("Factory createSampleReferenceForLocalFile(File) SampleReference", AUDIO),
    SAMPLE_SECONDS("SampleReference getDurationInSeconds() double", AUDIO),
    NEW_AUDIO_NOTE("Factory createAudioNote(double,double,SampleReference) AudioNote", AUDIO),
    SET_WARP_MODE("AudioNote setWarpMode(WarpMode) void", AUDIO),
    TRANSPORT("ApiProject getTransport() Transport", AUDIO),
    TEMPO("Transport getTempo() DoubleParameter", AUDIO),

    AUDIO_FILE("AudioNote getAudioFile() File", AUDIO_SETTINGS),
    AUDIO_FILE_SECONDS("AudioNote getAudioFileDurationInSeconds() double", AUDIO_SETTINGS),
    AUDIO_TIME("AudioNote getTime() double", AUDIO_SETTINGS),
    AUDIO_DURATION("AudioNote getDuration() double", AUDIO_SETTINGS),
    SET_AUDIO_DURATION("AudioNote setDuration(double) void", AUDIO_SETTINGS),
    AUDIO_GAIN("AudioNote getGain() NoteExpression", AUDIO_SETTINGS),
    AUDIO_TRANSPOSE("AudioNote getTranspose() NoteExpression", AUDIO_SETTINGS),
    SET_EXPRESSION("NoteExpression setValue(double,Unit) void", AUDIO_SETTINGS),
    WARP_MODE("AudioNote getWarpMode() WarpMode", AUDIO_SETTINGS),
    WARP_MARKERS("AudioNote getWarpEvents() WarpMarkers", AUDIO_SETTINGS),
    SET_WARP_MARKERS("AudioNote setWarpEvents(WarpMarkers) void", AUDIO_SETTINGS),
    NEW_WARP_MARKERS("Factory createWarpEvents() WarpMarkers", AUDIO_SETTINGS),
    ADD_WARP_MARKER("WarpMarkers addWarpEvent(double,double) void", AUDIO_SETTINGS),
    WARP_COUNT("WarpMarkers getWarpMarkerCount() int", AUDIO_SETTINGS),
    WARP_MARKER("WarpMarkers getWarpMarkerAt(int) WarpMarker", AUDIO_SETTINGS),
    WARP_BEATS("WarpMarker getBeatTime() double", AUDIO_SETTINGS),
    WARP_SECONDS("WarpMarker getSeconds() double", AUDIO_SETTINGS),
    FADE_IN("AudioClip getFadeInTime() double", AUDIO_SETTINGS),
    FADE_OUT("AudioClip getFadeOutTime() double", AUDIO_SETTINGS),
    SET_FADE_IN("AudioClip setFadeInTime(double) void", AUDIO_SETTINGS),
    SET_FADE_OUT("AudioClip setFadeOutTime(double) void", AUDIO_SETTINGS),

    OUTPUT("track.Track destinationSelector() DestinationSelector", OUTPUTS),
    DESTINATION("DestinationSelector getDestination() Destination", OUTPUTS),
    SET_DESTINATION("DestinationSelector setDestination(Destination) void", OUTPUTS),
    DESTINATION_TRACK("Destination getTrack() Track", OUTPUTS),
    AS_DESTINATION("track.Track audioDestination() AudioDestination", OUTPUTS),

    CUE_MARKERS("ApiProject getCueMarkers() CueMarkers", MARKERS),
    MARKERS_OF("CueMarkers getEvents() List", MARKERS),
    NEW_MARKER("Factory createCueMarker(double) CueMarker", MARKERS),
    MARKER_TIME("CueMarker getTime() double", MARKERS),
    SET_MARKER_TITLE("CueMarker setTitle(String) void", MARKERS),
    ADD_MARKER("CueMarkers addEvent(Event) void", MARKERS),

    DEVICE_CHAIN("track.Track deviceChain() DeviceChain", LANES, VALUES),
    DEVICES("DeviceChain getDevices() List", LANES, VALUES),
    PARAMETER("mixer.NativeDevice getDoubleParameter(String) DoubleParameter", LANES, VALUES),
    VALUE("parameter.DoubleParameter getValue(Unit) double", AUDIO, VALUES),
    SET_VALUE("parameter.DoubleParameter setValue(double,Unit) void", VALUES),

    MIXER("track.Track mixer() Mixer", LANES),
    VOLUME("Mixer getVolume() DoubleParameter", LANES),
    PAN("Mixer getPan() DoubleParameter", LANES),
    SEND_COUNT("Mixer getSendCount() int", LANES),
    SEND("Mixer getSend(int) Send", LANES),
    SEND_AMOUNT("Send getAmount() DoubleParameter", LANES),
    NEW_LANE("Factory createDoubleAutomationEvents(Unit) AutomationEvents", LANES),
    ADD_POINT("AutomationEvents addPoint(double,Object) void", LANES),
    SET_LANE("parameter.DoubleParameter setAutomation(AutomationEvents) void", LANES);

    final String owner;
    final String signature;
    final List<Ability> abilities;

    Member(String declaration, Ability... abilities) {
        owner = declaration.substring(0, declaration.indexOf(' '));
        signature = declaration.substring(owner.length() + 1);
        this.abilities = List.of(abilities);
    }
}
