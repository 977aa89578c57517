// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a host is and can do. It is given whatever version the client speaks, so that the client can say which side to
 * update.
 *
 * @param protocol The version of this protocol that the host speaks.
 * @param host Where a project lives.
 * @param hostVersion The DAW's version.
 * @param apiVersion The DAW's controller API level, if it has one.
 * @param build Changes with the DAW's build and with the extension, where writes must be proved for each.
 * @param extensionVersion The version of Tonewire that built the extension.
 * @param session Random, and new at each start. Every digest and id ends with it.
 * @param reads The kinds of facet and probe that it has.
 * @param writes The kinds of write that it has.
 * @param settleMs The longest that a write may take to show in reads; 0 if it shows at once.
 * @param atomic Whether the writes of one exchange happen all together or not at all.
 * @param groupsUndo Whether the writes of one exchange are one undo step.
 * @param resolvesReferences Whether a write may use {@code $N} for what an earlier write of its exchange made.
 * @param trackCapacity The most tracks that it can address, effect and master tracks included.
 * @param ordinaryTrackCapacity The most instrument and audio tracks, where the edition sets a limit.
 * @param effectTrackCapacity The most effect tracks, where the DAW sets a limit.
 * @param edition Such as Lite or Suite, if the DAW tells.
 * @param sceneCapacity The most scenes that it can address.
 * @param limitations What it rounds or cannot see, one sentence each.
 * @param notesPerExchange How many notes one exchange should write and read back at most, so as not to hold up the DAW.
 * @param unproved Writes that it would have after {@code remedy}.
 * @param remedy What the user can do to switch those on.
 * @param features The parts of the DAW's API that only its later versions have.
 */
public record Handshake(
        int protocol,
        HostName host,
        String hostVersion,
        Integer apiVersion,
        String build,
        String extensionVersion,
        String session,
        List<String> reads,
        List<String> writes,
        int settleMs,
        boolean atomic,
        boolean groupsUndo,
        boolean resolvesReferences,
        int trackCapacity,
        Integer ordinaryTrackCapacity,
        Integer effectTrackCapacity,
        String edition,
        int sceneCapacity,
        List<String> limitations,
        Integer notesPerExchange,
        List<String> unproved,
        String remedy,
        List<HostFeature> features) implements Message {
    /** Leaves out all that is optional. */
    public Handshake(
            int protocol,
            HostName host,
            String hostVersion,
            String extensionVersion,
            String session,
            List<String> reads,
            List<String> writes,
            int settleMs,
            boolean atomic,
            boolean groupsUndo,
            boolean resolvesReferences,
            int trackCapacity,
            int sceneCapacity,
            List<String> limitations) {
        this(
                protocol,
                host,
                hostVersion,
                null,
                null,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                null,
                null,
                null,
                sceneCapacity,
                limitations,
                null,
                null,
                null,
                null);
    }

    public Handshake withProtocol(int protocol) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withHost(HostName host) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withHostVersion(String hostVersion) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withApiVersion(Integer apiVersion) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withBuild(String build) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withExtensionVersion(String extensionVersion) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withSession(String session) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withReads(List<String> reads) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withWrites(List<String> writes) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withSettleMs(int settleMs) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withAtomic(boolean atomic) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withGroupsUndo(boolean groupsUndo) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withResolvesReferences(boolean resolvesReferences) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withTrackCapacity(int trackCapacity) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withOrdinaryTrackCapacity(Integer ordinaryTrackCapacity) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withEffectTrackCapacity(Integer effectTrackCapacity) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withEdition(String edition) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withSceneCapacity(int sceneCapacity) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withLimitations(List<String> limitations) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withNotesPerExchange(Integer notesPerExchange) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withUnproved(List<String> unproved) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withRemedy(String remedy) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public Handshake withFeatures(List<HostFeature> features) {
        return new Handshake(
                protocol,
                host,
                hostVersion,
                apiVersion,
                build,
                extensionVersion,
                session,
                reads,
                writes,
                settleMs,
                atomic,
                groupsUndo,
                resolvesReferences,
                trackCapacity,
                ordinaryTrackCapacity,
                effectTrackCapacity,
                edition,
                sceneCapacity,
                limitations,
                notesPerExchange,
                unproved,
                remedy,
                features);
    }

    public static Handshake fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Handshake(
                fields.required("protocol", Decoder.INT),
                fields.required("host", Decoder.choice(HostName.class)),
                fields.required("host_version", Decoder.STRING),
                fields.optional("api_version", Decoder.INT, null),
                fields.optional("build", Decoder.STRING, null),
                fields.required("extension_version", Decoder.STRING),
                fields.required("session", Decoder.STRING),
                fields.required("reads", Decoder.list(Decoder.STRING)),
                fields.required("writes", Decoder.list(Decoder.STRING)),
                fields.required("settle_ms", Decoder.INT.atLeast(0)),
                fields.required("atomic", Decoder.BOOLEAN),
                fields.required("groups_undo", Decoder.BOOLEAN),
                fields.required("resolves_references", Decoder.BOOLEAN),
                fields.required("track_capacity", Decoder.INT),
                fields.optional("ordinary_track_capacity", Decoder.INT, null),
                fields.optional("effect_track_capacity", Decoder.INT, null),
                fields.optional("edition", Decoder.STRING, null),
                fields.required("scene_capacity", Decoder.INT),
                fields.required("limitations", Decoder.list(Decoder.STRING)),
                fields.optional("notes_per_exchange", Decoder.INT, null),
                fields.optional("unproved", Decoder.list(Decoder.STRING), null),
                fields.optional("remedy", Decoder.STRING, null),
                fields.optional("features", Decoder.list(HostFeature::fromJson), null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("protocol", protocol);
        json.put("host", host);
        json.put("host_version", hostVersion);
        Fields.putIfPresent(json, "api_version", apiVersion);
        Fields.putIfPresent(json, "build", build);
        json.put("extension_version", extensionVersion);
        json.put("session", session);
        json.put("reads", reads);
        json.put("writes", writes);
        json.put("settle_ms", settleMs);
        json.put("atomic", atomic);
        json.put("groups_undo", groupsUndo);
        json.put("resolves_references", resolvesReferences);
        json.put("track_capacity", trackCapacity);
        Fields.putIfPresent(json, "ordinary_track_capacity", ordinaryTrackCapacity);
        Fields.putIfPresent(json, "effect_track_capacity", effectTrackCapacity);
        Fields.putIfPresent(json, "edition", edition);
        json.put("scene_capacity", sceneCapacity);
        json.put("limitations", limitations);
        Fields.putIfPresent(json, "notes_per_exchange", notesPerExchange);
        Fields.putIfPresent(json, "unproved", unproved);
        Fields.putIfPresent(json, "remedy", remedy);
        Fields.putIfPresent(json, "features", features);
        return json;
    }
}
