package tonewire.bitwig;

/** A launcher slot, or the selected arranger clip. Its number serves as the clip's id. */
record ClipAddress(String trackId, int sceneIndex) {
    static final int SELECTED_IN_ARRANGER = -1;

    boolean isInArranger() {
        return sceneIndex == SELECTED_IN_ARRANGER;
    }

    String clipId() {
        return String.valueOf(sceneIndex);
    }
}
