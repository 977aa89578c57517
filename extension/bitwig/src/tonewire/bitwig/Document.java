package tonewire.bitwig;

import com.bitwig.extension.controller.api.Action;
import com.bitwig.extension.controller.api.ActionCategory;
import com.bitwig.extension.controller.api.Application;
import com.bitwig.extension.controller.api.BooleanValue;
import com.bitwig.extension.controller.api.ControllerHost;
import com.bitwig.extension.controller.api.Project;
import com.bitwig.extension.controller.api.Track;
import com.bitwig.extension.controller.api.Transport;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.kernel.Tokens;
import tonewire.protocol.ActionsProbe;
import tonewire.protocol.DocumentFacet;
import tonewire.protocol.HostAction;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.InvokeAction;
import tonewire.protocol.ProjectFacet;
import tonewire.protocol.Redo;
import tonewire.protocol.SaveInPlace;
import tonewire.protocol.Undo;

/** The project as a whole: its identity, history, actions and saving. */
final class Document implements Area {
    /** An action or an undo gives no sign. This outlasts all but the loading of a plug-in. */
    private static final int UNSEEN_EFFECT_MS = 660;

    private static final int SAVE_LIMIT_MS = 10_000;

    private final ControllerHost host;
    private final Application application;
    private final Project project;
    private final Transport transport;
    private final Track master;
    private final Rows rows;
    private final Selection selection;
    private final Map<String, Action> actions = new HashMap<>();
    private final List<HostAction> actionList = new ArrayList<>();
    private Runnable inNextFlush;

    Document(
            ControllerHost host,
            Application application,
            Project project,
            Transport transport,
            Rows rows,
            Selection selection) {
        this.host = host;
        this.application = application;
        this.project = project;
        this.transport = transport;
        this.rows = rows;
        this.selection = selection;
        master = host.createMasterTrack(0);
        Area.watch(master.channelId(), application.projectName(), project.isModified());
        Area.watch(application.canUndo(), application.canRedo());
        for (Action action : application.getActions()) {
            if (actions.putIfAbsent(action.getId(), action) == null) {
                ActionCategory category = action.getCategory();
                actionList.add(new HostAction(
                        action.getId(),
                        Objects.toString(action.getName(), action.getId()),
                        category == null ? "" : Objects.toString(category.getName(), "")));
            }
        }
    }

    /** Bitwig gives no project id, and projects from one template share their tracks' ids. */
    String id() {
        return Tokens.shortDigest(application.projectName().get(), master.channelId().get());
    }

    void requireOpen() {
        if (master.channelId().get().isEmpty()) {
            throw new Refusal(Code.NOT_FOUND, "No project is open in Bitwig.", "Open or create a project.");
        }
    }

    void flush() {
        Runnable task = inNextFlush;
        inNextFlush = null;
        if (task != null) {
            task.run();
        }
    }

    @Override
    public ProjectFacet readProject(HostQuery query) {
        selection.watch.noteProject();
        requireOpen();
        return new ProjectFacet(
                        id(),
                        application.projectName().get(),
                        Playback.tempoBpm(transport),
                        transport.timeSignature().numerator().get(),
                        transport.timeSignature().denominator().get(),
                        transport.isArrangerLoopEnabled().get(),
                        transport.arrangerLoopStart().get(),
                        transport.arrangerLoopDuration().get(),
                        rows.total(),
                        Tokens.digest(rows.describe()))
                .withSelectedTrackId(selection.describe().trackId());
    }

    @Override
    public DocumentFacet readDocument(HostQuery query) {
        return new DocumentFacet(application.canUndo().get(), application.canRedo().get())
                .withModified(project.isModified().get());
    }

    @Override
    public ActionsProbe readActions(HostQuery query) {
        return new ActionsProbe(actionList);
    }

    @Override
    public Steps invokeAction(InvokeAction write) {
        Action action = action(write.actionId());
        return selection.giveBack().change(action::invoke).pause(UNSEEN_EFFECT_MS);
    }

    @Override
    public Steps undo(Undo write) {
        return stepThroughHistory(application.canUndo(), application::undo, "undo");
    }

    @Override
    public Steps redo(Redo write) {
        return stepThroughHistory(application.canRedo(), application::redo, "redo");
    }

    /** Save was seen to do nothing from a scheduled task, and to work from flush(). */
    @Override
    public Steps saveInPlace(SaveInPlace write) {
        Action save = action("Save");
        String savedId = id();
        return new Steps()
                .change(() -> {
                    inNextFlush = () -> {
                        if (id().equals(savedId)) {
                            save.invoke();
                        }
                    };
                    host.requestFlush();
                })
                .allow(() -> inNextFlush == null && !project.isModified().get(), SAVE_LIMIT_MS)
                .then(() -> inNextFlush = null);
    }

    private Steps stepThroughHistory(BooleanValue possible, Runnable step, String verb) {
        if (!possible.get()) {
            throw new Refusal(Code.CONFLICT, "There is nothing to " + verb + ".");
        }
        return new Steps().change(step).pause(UNSEEN_EFFECT_MS);
    }

    private Action action(String id) {
        Action action = actions.get(id);
        if (action == null) {
            throw new Refusal(Code.NOT_FOUND, "Bitwig has no action `" + id + "`.");
        }
        return action;
    }
}
