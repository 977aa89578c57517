package tonewire.bitwig;

import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.DeviceMatcher;
import com.bitwig.extension.controller.api.Scene;
import com.bitwig.extension.controller.api.SceneBank;
import com.bitwig.extension.controller.api.TrackBank;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostTrack;
import tonewire.protocol.TrackType;
import tonewire.protocol.TracksFacet;

/** The flat track bank: a fixed window on the project, which is never scrolled. */
final class Rows {
    static final int CAPACITY = 128;

    final Map<String, DeviceMatcher> matchers;

    private final TrackBank bank;
    private final SceneBank scenes;
    private final List<Row> rows = new ArrayList<>();
    private final List<Scene> sceneRows = new ArrayList<>();
    private final boolean showsFoldedTracks;
    private Set<String> heldArmedIds;
    private String armFollowerId;

    Rows(ControllerHost host) {
        bank = host.createTrackBank(CAPACITY, Row.SENDS, Row.SCENES, true);
        showsFoldedTracks = showFoldedTracks(bank);
        scenes = bank.sceneBank();
        matchers = Chain.gridMatchers(host);
        Area.watch(bank.itemCount(), scenes.itemCount());
        for (int index = 0; index < CAPACITY; index++) {
            rows.add(new Row(index, bank.getItemAt(index), matchers));
        }
        for (int index = 0; index < Row.SCENES; index++) {
            sceneRows.add(scenes.getScene(index));
            Area.watch(sceneRows.get(index).name());
        }
    }

    /** The filter is a beta member that was renamed once, so a build without it must still load. */
    private static boolean showFoldedTracks(TrackBank bank) {
        try {
            Class<?> filter = Class.forName(TrackBank.class.getName() + "ContentFilter");
            TrackBank.class.getMethod("setContentFilter", filter)
                    .invoke(bank, filter.getField("ALL_CHANNELS").get(null));
            return true;
        } catch (ReflectiveOperationException | RuntimeException | LinkageError missing) {
            return false;
        }
    }

    /** How many tracks the project has, in the window or not. */
    int total() {
        return bank.itemCount().get();
    }

    /** How many scenes the project has, in the window or not. */
    int sceneTotal() {
        return scenes.itemCount().get();
    }

    /** How many scenes are in the window. */
    int sceneCount() {
        return Math.max(0, Math.min(sceneTotal(), Row.SCENES));
    }

    Scene scene(int index) {
        return sceneRows.get(index);
    }

    String sceneName(int index) {
        return scene(index).name().get();
    }

    /** With those that show no track. */
    List<Row> all() {
        return rows;
    }

    List<String> ids() {
        return present().stream().map(Row::id).toList();
    }

    List<Row> present() {
        return rows.stream().filter(row -> row.track.exists().get() && !row.id().isEmpty()).toList();
    }

    /** The row of a track, or null. */
    Row find(String trackId) {
        for (Row row : rows) {
            if (row.id().equals(trackId) && row.track.exists().get()) {
                return row;
            }
        }
        return null;
    }

    Row get(String trackId) {
        Row row = find(trackId);
        if (row == null) {
            String where = isComplete() ? "the project." : "reach: Bitwig shows only part of the project.";
            throw new Refusal(Code.NOT_FOUND, "Track " + trackId + " is not in " + where);
        }
        return row;
    }

    Row at(int index) {
        if (index >= CAPACITY || !rows.get(index).track.exists().get()) {
            throw new Refusal(Code.NOT_FOUND, "There is no track at index " + index + ".");
        }
        return rows.get(index);
    }

    int requireScene(int sceneIndex) {
        if (sceneIndex < 0 || sceneIndex >= sceneCount()) {
            throw new Refusal(Code.NOT_FOUND, "There is no scene " + sceneIndex + " within reach.");
        }
        return sceneIndex;
    }

    TracksFacet describe() {
        return new TracksFacet(present().stream().map(this::describe).toList(), isComplete());
    }

    HostTrack describe(Row row) {
        return new HostTrack(
                        row.id(),
                        row.index,
                        row.track.position().get(),
                        row.name(),
                        row.type(),
                        row.track.mute().get(),
                        row.track.solo().get(),
                        heldArmedIds == null ? row.track.arm().get() : heldArmedIds.contains(row.id()))
                .withColour(Colours.read(row.track.color()))
                .withParentId(groupId(row))
                .withParentUnknown(isParentUnknown(row) ? true : null);
    }

    /** Bitwig arms whichever track is selected. While we borrow the selection, arming reads as before. */
    void holdArming(boolean held) {
        heldArmedIds = held ? armedIds() : null;
    }

    Set<String> armedIds() {
        return heldArmedIds != null
                ? heldArmedIds
                : present().stream().filter(row -> row.track.arm().get()).map(Row::id).collect(Collectors.toSet());
    }

    /** Arms just these tracks. */
    void arm(Set<String> trackIds) {
        present().stream()
                .filter(row -> row.track.arm().get() != trackIds.contains(row.id()))
                .forEach(row -> row.track.arm().set(trackIds.contains(row.id())));
    }

    boolean showsArmed(Set<String> trackIds) {
        return present().stream().allMatch(row -> row.track.arm().get() == trackIds.contains(row.id()));
    }

    /** Notes the user's selection. The arm stays with the last selected track that can hold notes. */
    void noteSelected(String trackId) {
        Row row = find(trackId);
        if (heldArmedIds == null && row != null && row.holdsNotes()) {
            armFollowerId = trackId;
        }
    }

    /** Whether a track is armed on purpose, given whether Bitwig says that any is. */
    boolean anyArmed(boolean shown) {
        Set<String> armed = armedIds();
        boolean isOutOfReach = heldArmedIds == null && shown && armed.isEmpty();
        return isOutOfReach || armed.stream().anyMatch(id -> !id.equals(armFollowerId));
    }

    /** The group that holds a track, or null at the top level and where that is unknown. */
    String groupId(Row row) {
        String parentId = row.parent.channelId().get();
        Row group = parentId.isEmpty() ? null : find(parentId);
        return group != null && group.index < row.index && group.type() == TrackType.GROUP ? parentId : null;
    }

    /**
     * A group's own parent was seen to read as neither a group nor the root. Groups come before their
     * tracks, so such a one is surely at the top level only if no group is open above it.
     */
    boolean isParentUnknown(Row row) {
        if (row.type() != TrackType.GROUP || row.index == 0 || groupId(row) != null) {
            return false;
        }
        String parentId = row.parent.channelId().get();
        boolean namesRoot = !parentId.isEmpty()
                && present().stream()
                        .anyMatch(other -> isPlainTopLevel(other) && parentId.equals(other.parent.channelId().get()));
        return !namesRoot && !isPlainTopLevel(rows.get(row.index - 1));
    }

    private boolean isPlainTopLevel(Row row) {
        return row.type() != TrackType.GROUP && groupId(row) == null;
    }

    /** In a folded group, a clip cursor reaches only the first slot. */
    void requireUnfolded(String trackId) {
        for (Row group = find(groupId(get(trackId))); group != null; group = find(groupId(group))) {
            if (!group.track.isGroupExpanded().get()) {
                throw new Refusal(
                        Code.CONFLICT, "Bitwig opens no clip in a folded group.", "Unfold " + group.name() + ".");
            }
        }
    }

    private boolean isComplete() {
        boolean hidesTracks = !showsFoldedTracks
                && present().stream()
                        .anyMatch(row -> row.type() == TrackType.GROUP && !row.track.isGroupExpanded().get());
        return total() <= CAPACITY && !hidesTracks;
    }
}
