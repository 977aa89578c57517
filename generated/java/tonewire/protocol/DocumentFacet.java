// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * The project's file and its undo history.
 *
 * @param modified Whether there are unsaved changes, if the host can tell.
 * @param path The project's file, if the host can tell.
 * @param canUndo Whether there is a step to undo.
 * @param canRedo Whether there is a step to redo.
 * @param undoLabel What undo would take back, if the host can tell.
 * @param redoLabel What redo would do again, if the host can tell.
 * @param historyPosition Changes with every edit, undo and redo, if the host can tell.
 */
public record DocumentFacet(
        Boolean modified,
        String path,
        boolean canUndo,
        boolean canRedo,
        String undoLabel,
        String redoLabel,
        Long historyPosition) implements HostState {
    public static final String KIND = "document";

    /** Leaves out all that is optional. */
    public DocumentFacet(boolean canUndo, boolean canRedo) {
        this(null, null, canUndo, canRedo, null, null, null);
    }

    public DocumentFacet withModified(Boolean modified) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    public DocumentFacet withPath(String path) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    public DocumentFacet withCanUndo(boolean canUndo) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    public DocumentFacet withCanRedo(boolean canRedo) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    public DocumentFacet withUndoLabel(String undoLabel) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    public DocumentFacet withRedoLabel(String redoLabel) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    public DocumentFacet withHistoryPosition(Long historyPosition) {
        return new DocumentFacet(modified, path, canUndo, canRedo, undoLabel, redoLabel, historyPosition);
    }

    @Override
    public String kind() {
        return KIND;
    }

    public static DocumentFacet fromJson(Object json) {
        Fields fields = new Fields(json);
        fields.tag("kind", KIND);
        return fields.end(new DocumentFacet(
                fields.optional("modified", Decoder.BOOLEAN, null),
                fields.optional("path", Decoder.STRING, null),
                fields.required("can_undo", Decoder.BOOLEAN),
                fields.required("can_redo", Decoder.BOOLEAN),
                fields.optional("undo_label", Decoder.STRING, null),
                fields.optional("redo_label", Decoder.STRING, null),
                fields.optional("history_position", Decoder.LONG, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", KIND);
        Fields.putIfPresent(json, "modified", modified);
        Fields.putIfPresent(json, "path", path);
        json.put("can_undo", canUndo);
        json.put("can_redo", canRedo);
        Fields.putIfPresent(json, "undo_label", undoLabel);
        Fields.putIfPresent(json, "redo_label", redoLabel);
        Fields.putIfPresent(json, "history_position", historyPosition);
        return json;
    }
}
