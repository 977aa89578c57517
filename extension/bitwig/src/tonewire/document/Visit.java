package tonewire.document;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostProblem.Code;

/** One task's hold on the project. Nothing that it gives may be used after it, but for a model's identity. */
public final class Visit implements AutoCloseable {
    public final Object projectModel;
    public final Object project;

    private static final ClassValue<Method> TARGET = readable("getTarget");
    private static final ClassValue<Method> DEEPEST_TARGET = readable("getDeepestTarget");

    private final Linkage linkage;
    private Export export;
    private boolean changed;

    Visit(Linkage linkage, Object projectModel) throws ReflectiveOperationException {
        this.linkage = linkage;
        this.projectModel = projectModel;
        project = linkage.open.newInstance(projectModel);
    }

    public Object call(Member member, Object receiver, Object... arguments) {
        return Linkage.invoke(linkage.methods.get(member), receiver, arguments);
    }

    /** Follows members without parameters. */
    public Object at(Object receiver, Member... path) {
        Object found = receiver;
        for (Member member : path) {
            found = call(member, found);
        }
        return found;
    }

    public List<?> list(Object receiver, Member... path) {
        return (List<?>) at(receiver, path);
    }

    public double real(Object receiver, Member member) {
        return (Double) call(member, receiver);
    }

    /** A time, without the model's rounding to 2^-20 beat. */
    public double beats(Object receiver, Member member) {
        return Ticks.restored(real(receiver, member));
    }

    public Object make(Member member, Object... arguments) {
        return call(member, call(Member.FACTORY, project), arguments);
    }

    public boolean can(Ability ability) {
        return linkage.obstacle(ability) == null;
    }

    public boolean is(Object wrapper, String type) {
        return type(type).isInstance(wrapper);
    }

    public Object unit(String name) {
        return constant("parameter.Unit", name);
    }

    public Object constant(String type, String name) {
        return Arrays.stream(type(type).getEnumConstants())
                .filter(each -> ((Enum<?>) each).name().equals(name)).findFirst().orElseThrow();
    }

    /** What a wrapper stands for. Only this has an identity that lasts. */
    public static Object model(Object wrapper) {
        return Linkage.invoke(TARGET.get(wrapper.getClass()), wrapper);
    }

    /** What an object of the public API stands for just now. */
    public static Object modelBehind(Object proxy) {
        return Linkage.invoke(DEEPEST_TARGET.get(proxy.getClass()), proxy);
    }

    /** It converts the whole project, so a visit does it once. */
    public Export export() {
        if (export == null) {
            export = new Export(call(Member.EXPORT, project, new HashMap<>()));
        }
        return export;
    }

    /** Makes changes as one undo step. There is no rollback, so they must have been checked. */
    public void change(List<Runnable> changes) {
        if (!linkage.transactions.begin(projectModel, "Tonewire")) {
            throw new Refusal(Code.CONFLICT, "Another edit is under way in Bitwig.", "Try again when it is over.");
        }
        changed = true;
        Throwable[] failure = {null};
        try {
            call(Member.MODIFY, project, (Runnable) () -> {
                try {
                    changes.forEach(Runnable::run);
                } catch (RuntimeException | Error thrown) {
                    failure[0] = thrown;
                }
            });
        } finally {
            linkage.transactions.end(projectModel);
        }
        if (failure[0] != null) {
            throw new IllegalStateException(failure[0].getMessage(), failure[0]);
        }
    }

    boolean hasChanged() {
        return changed;
    }

    @Override
    public void close() {
        call(Member.DISPOSE, project);
    }

    private Class<?> type(String name) {
        try {
            return linkage.type(name);
        } catch (ClassNotFoundException missing) {
            throw new IllegalStateException(missing);
        }
    }

    private static ClassValue<Method> readable(String name) {
        return new ClassValue<>() {
            @Override
            protected Method computeValue(Class<?> type) {
                try {
                    return Linkage.inherited(type, name);
                } catch (NoSuchMethodException missing) {
                    throw new IllegalStateException(missing);
                }
            }
        };
    }
}
