package standin;

import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * The thread on which the document API may be used, and its rules: a wrapper lasts one task, and
 * what is attached changes only inside a transaction, which that task ends.
 */
final class DocumentThread {
    private final Studio studio;
    private final List<Runnable> queue = new ArrayList<>();
    private final Map<Project, Object> models = new IdentityHashMap<>();
    private Project inTransaction;
    private int openProjects;
    private long taskNumber;
    boolean isRunning;
    int exportCount;

    DocumentThread(Studio studio) {
        this.studio = studio;
    }

    /** What the public API's objects inherit from their unpublished superclass. */
    Object inherited(String name, Object[] arguments, Node node) {
        if (name.equals("isDocumentThread")) {
            return isRunning && !studio.quirks.contains("runs_tasks_elsewhere");
        }
        if (name.equals("exec")) {
            require(!isRunning && Thread.currentThread() == studio.thread, "exec() was called off its thread");
            if (studio.quirks.contains("refuses_tasks")) {
                throw new IllegalStateException("the test asked exec to throw");
            }
            queue.add((Runnable) arguments[0]);
            return null;
        }
        require(isRunning, name + "() was called off the document thread");
        return node instanceof TrackView view ? view.aim.target().get() : model(studio.project);
    }

    int queuedCount() {
        return queue.size();
    }

    void reset() {
        models.clear();
    }

    void runQueued() {
        if (studio.quirks.contains("has_a_dialog_open")) {
            return;
        }
        for (Runnable task : List.copyOf(queue)) {
            queue.remove(task);
            isRunning = true;
            taskNumber++;
            try {
                task.run();
            } finally {
                isRunning = false;
            }
            if (inTransaction != null || openProjects != 0) {
                studio.violations.add("document API: a task left a transaction open, or did not dispose");
                openProjects = 0;
                inTransaction = null;
            }
        }
    }

    void require(boolean holds, String complaint) {
        if (!holds) {
            studio.violations.add("document API: " + complaint);
            throw new IllegalStateException(complaint);
        }
    }

    void requireTransaction(String name) {
        require(inTransaction != null, name + "() needs a transaction");
        if (studio.quirks.contains("crashes_from_" + name)) {
            Presets.crash();
        }
        if (studio.quirks.contains("throws_from_" + name)) {
            throw new IllegalStateException("the test asked " + name + " to throw");
        }
    }

    /** A new wrapper each time. Only what is behind it has an identity. */
    Object wrap(String type, Object target, BiFunction<String, Object[], Object> answer) {
        long born = taskNumber;
        Class<?>[] interfaces = {studio.build.type("extension.api.project." + type)};
        return Proxy.newProxyInstance(studio.build, interfaces, (proxy, method, arguments) -> {
            String name = method.getName();
            if (method.getDeclaringClass() == Object.class) {
                return name.equals("equals") ? proxy == arguments[0]
                        : name.equals("hashCode") ? System.identityHashCode(proxy) : type;
            }
            require(isRunning && born == taskNumber && openProjects > 0, name + "() was called outside its task");
            return name.equals("getTarget") ? target : answer.apply(name, arguments);
        });
    }

    Object missing(String name) {
        require(false, "the stand-in does not model " + name);
        return null;
    }

    private Object model(Project project) {
        return models.computeIfAbsent(project, key -> {
            Object model = studio.build.create("flt.document.core.master.Qpx");
            BiFunction<String, Object[], Object> answer = (name, arguments) -> answer(project, name);
            Build.set(model, "behind", answer);
            return model;
        });
    }

    private Object answer(Project project, String name) {
        require(isRunning, name + " was called off the document thread");
        switch (name) {
            case "open" -> openProjects++;
            case "dispose" -> openProjects--;
            case "begin" -> {
                if (inTransaction != null || studio.quirks.contains("is_editing")) {
                    return false;
                }
                inTransaction = project;
                project.beginStep();
                return true;
            }
            case "end" -> {
                require(inTransaction == project, "no transaction is open");
                inTransaction = null;
                project.endStep();
                studio.touch();
                return true;
            }
            case "decoy" -> require(false, "a method of the end's shape was tried");
            case "export" -> {
                exportCount++;
                return new Exporter(project).run();
            }
            default -> {
                return new DocumentView(this, project).answer(name);
            }
        }
        return null;
    }
}
