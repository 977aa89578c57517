package standin;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One build of Bitwig: its version, and the unpublished classes that it has, under the names that it gives them. */
final class Build extends ClassLoader {
    static Path declarations;

    final String version;
    final boolean hasDocumentApi;

    private final List<String[]> renames;
    private final Map<String, Class<?>> types = new HashMap<>();

    /** A rename is `old=new`, of equal lengths. With no new name, the class is missing. */
    Build(String version, boolean hasDocumentApi, List<String> renames) {
        super(Build.class.getClassLoader());
        this.version = version;
        this.hasDocumentApi = hasDocumentApi;
        this.renames = renames.stream().map(each -> each.split("=", -1)).toList();
    }

    /** By its name in the declarations. */
    Class<?> type(String name) {
        return types.computeIfAbsent(name, key -> {
            try {
                return loadClass("com.bitwig." + renamed(name, 0, 1));
            } catch (ClassNotFoundException missing) {
                throw new IllegalStateException(missing);
            }
        });
    }

    Object create(String name) {
        try {
            return type(name).getConstructor().newInstance();
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    static void set(Object object, String field, Object value) {
        try {
            object.getClass().getField(field).set(object, value);
        } catch (ReflectiveOperationException failure) {
            throw new IllegalStateException(failure);
        }
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        Path file = declarations.resolve(renamed(name, 1, 0).replace('.', '/') + ".class");
        if (!hasDocumentApi || renames.stream().anyMatch(each -> name.endsWith("." + each[0]))) {
            throw new ClassNotFoundException(name);
        }
        try {
            String content = renamed(Files.readString(file, StandardCharsets.ISO_8859_1), 0, 1);
            byte[] bytes = content.getBytes(StandardCharsets.ISO_8859_1);
            return defineClass(name, bytes, 0, bytes.length);
        } catch (IOException missing) {
            throw new ClassNotFoundException(name);
        }
    }

    private String renamed(String text, int from, int to) {
        String result = text;
        for (String[] rename : renames) {
            result = rename[1].isEmpty() ? result : result.replace(rename[from], rename[to]);
        }
        return result;
    }
}
