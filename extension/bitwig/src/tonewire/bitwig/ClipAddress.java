package tonewire.bitwig;

import com.bitwig.extension.controller.api.ClipLauncherSlot;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostProblem.Code;

/** A launcher slot, or the selected arranger clip. Its number serves as the clip's id. */
record ClipAddress(String trackId, int sceneIndex) {
    static final int SELECTED_IN_ARRANGER = -1;

    static ClipAddress filled(Rows rows, String trackId, String clipId) {
        if (!clipId.matches("\\d{1,2}")) {
            throw new Refusal(
                    Code.NOT_FOUND,
                    "Clip " + clipId + " is not in the launcher.",
                    "If it is in the arranger, click it there, and name it " + SELECTED_IN_ARRANGER + ".");
        }
        return filled(rows, trackId, Integer.parseInt(clipId));
    }

    static ClipAddress filled(Rows rows, String trackId, int sceneIndex) {
        ClipAddress address = new ClipAddress(trackId, rows.requireScene(sceneIndex));
        if (!address.slot(rows).hasContent().get()) {
            throw new Refusal(Code.NOT_FOUND, "There is no clip in slot " + sceneIndex + " of that track.");
        }
        return address;
    }

    static ClipAddress empty(Rows rows, String trackId, int sceneIndex) {
        ClipAddress address = new ClipAddress(trackId, rows.requireScene(sceneIndex));
        if (address.slot(rows).hasContent().get()) {
            throw address.taken();
        }
        return address;
    }

    boolean isInArranger() {
        return sceneIndex == SELECTED_IN_ARRANGER;
    }

    String clipId() {
        return String.valueOf(sceneIndex);
    }

    ClipLauncherSlot slot(Rows rows) {
        return rows.get(trackId).slots.get(sceneIndex);
    }

    Refusal taken() {
        return new Refusal(Code.CONFLICT, "Slot " + sceneIndex + " of that track already holds a clip.");
    }
}
