package tonewire.document;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.security.CodeSource;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The document API's classes and methods in this build, found by their names and never run to find out. */
final class Linkage {
    private static final String ROOT = "com.bitwig.flt.document.api.document.ApiProject";
    private static final String PACKAGE = "com.bitwig.extension.api.project.";

    final Map<Member, Method> methods = new EnumMap<>(Member.class);
    final Constructor<?> open;
    Transactions transactions;

    private final ClassLoader loader;
    private final Map<String, Class<?>> types = new HashMap<>();
    private final Map<Ability, String> obstacles = new EnumMap<>(Ability.class);

    /** Throws if the build has no such API at all. */
    Linkage(ClassLoader loader, String version) throws ReflectiveOperationException {
        this.loader = loader;
        Class<?> root = Class.forName(ROOT, false, loader);
        List<Constructor<?>> ways =
                Arrays.stream(root.getConstructors()).filter(each -> each.getParameterCount() == 1).toList();
        if (ways.size() != 1) {
            throw new NoSuchMethodException("one constructor of ApiProject");
        }
        open = ways.get(0);
        types.put("ApiProject", root);
        for (String name : List.of("timeline.AudioClip", "timeline.WarpMode", "parameter.Unit")) {
            type(name);
        }
        for (Member member : Member.values()) {
            if (!link(member)) {
                String missing = "it has no " + member.owner + "." + member.signature;
                member.abilities.forEach(ability -> obstacles.putIfAbsent(ability, missing));
            }
        }
        try {
            transactions = new Transactions(version, open.getParameterTypes()[0]);
        } catch (ReflectiveOperationException | RuntimeException | LinkageError unknown) {
            Arrays.stream(Ability.values()).filter(Ability::writes)
                    .forEach(ability -> obstacles.putIfAbsent(ability, unknown.getMessage()));
        }
    }

    /** Why something cannot be done, or null. */
    String obstacle(Ability ability) {
        return Stream.concat(ability.needs.stream().map(this::obstacle), Stream.of(obstacles.get(ability)))
                .filter(Objects::nonNull).findFirst().orElse(null);
    }

    /** Tells builds of one version apart, by their obfuscated names and where their classes lie. */
    List<String> fingerprint() {
        CodeSource source = open.getDeclaringClass().getProtectionDomain().getCodeSource();
        Class<?> model = open.getParameterTypes()[0];
        Stream<String> members = Arrays.stream(model.getDeclaredMethods()).map(Method::toString).sorted();
        String place = source == null ? "" : String.valueOf(source.getLocation());
        return Stream.concat(Stream.of(place, model.getName(), obstacles.toString()), members).toList();
    }

    Class<?> type(String name) throws ClassNotFoundException {
        if (!types.containsKey(name)) {
            types.put(name, Class.forName(PACKAGE + name, false, loader));
        }
        return types.get(name);
    }

    static Object invoke(Method method, Object receiver, Object... arguments) {
        try {
            return method.invoke(receiver, arguments);
        } catch (ReflectiveOperationException failure) {
            Throwable cause = Objects.requireNonNullElse(failure.getCause(), failure);
            throw new IllegalStateException(method.getName() + " threw " + cause, cause);
        }
    }

    /** A readable method that a class or one of its superclasses declares, public or not. */
    static Method inherited(Class<?> type, String name, Class<?>... parameters) throws NoSuchMethodException {
        for (Class<?> each = type; each != null; each = each.getSuperclass()) {
            try {
                Method method = each.getDeclaredMethod(name, parameters);
                method.setAccessible(true);
                return method;
            } catch (NoSuchMethodException higherUp) {
                continue;
            }
        }
        throw new NoSuchMethodException(name);
    }

    private boolean link(Member member) {
        try {
            for (Method method : type(member.owner).getMethods()) {
                if (signature(method).equals(member.signature) && method.trySetAccessible()) {
                    methods.put(member, method);
                    types.putIfAbsent(method.getReturnType().getSimpleName(), method.getReturnType());
                    return true;
                }
            }
        } catch (ClassNotFoundException | LinkageError missing) {
            return false;
        }
        return false;
    }

    private static String signature(Method method) {
        return Arrays.stream(method.getParameterTypes()).map(Class::getSimpleName)
                .collect(
                        Collectors.joining(",", method.getName() + "(", ") " + method.getReturnType().getSimpleName()));
    }
}
