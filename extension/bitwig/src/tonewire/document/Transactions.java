package tonewire.document;

import java.lang.reflect.Array;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;

/**
 * Bitwig's undo transactions, whose names are obfuscated anew for each build. Seven methods share the
 * descriptor of the end, and a wrong one leaves the transaction open, so none is ever found by shape.
 */
final class Transactions {
    private static final String PACKAGE = "com.bitwig.ramona.core.";

    /** Of {@code boolean begin(String label, Tracked[] objects)} and {@code boolean end()}. */
    private record Names(String version, String owner, String begin, String tracked, String end) {}

    private static final List<Names> KNOWN = List.of(
            new Names("6.1.5", "cq", "IYM", "TWT", "LTl"),
            new Names("6.1.7", "jyE", "beI", "dEy", "xgz"));

    private final Method begin;
    private final Method end;

    /** Throws unless the version, the class and both descriptors are all as in the table. */
    Transactions(String version, Class<?> model) throws ReflectiveOperationException {
        String number = version.split(" ")[0];
        Names names = KNOWN.stream().filter(each -> each.version().equals(number)).findFirst().orElseThrow(
                () -> new NoSuchMethodException("its undo transactions have no known names in " + version));
        try {
            Class<?> owner = Class.forName(PACKAGE + names.owner(), false, model.getClassLoader());
            Class<?> tracked = Class.forName(PACKAGE + names.tracked(), false, model.getClassLoader());
            model.asSubclass(owner);
            begin = declared(owner, names.begin(), String.class, tracked.arrayType());
            end = declared(owner, names.end());
        } catch (ReflectiveOperationException | ClassCastException other) {
            throw new NoSuchMethodException("this build of " + version + " names its undo transactions otherwise");
        }
    }

    /** False if another edit is under way. */
    boolean begin(Object project, String label) {
        Object nothing = Array.newInstance(begin.getParameterTypes()[1].componentType(), 0);
        return (Boolean) Linkage.invoke(begin, project, label, nothing);
    }

    void end(Object project) {
        Linkage.invoke(end, project);
    }

    /** Obfuscated methods may differ in their result alone. */
    private static Method declared(Class<?> owner, String name, Class<?>... parameters) throws NoSuchMethodException {
        for (Method method : owner.getDeclaredMethods()) {
            if (method.getName().equals(name)
                    && method.getReturnType() == boolean.class
                    && Arrays.equals(method.getParameterTypes(), parameters)
                    && !Modifier.isStatic(method.getModifiers())) {
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(name);
    }
}
