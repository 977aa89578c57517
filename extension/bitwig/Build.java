import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.tools.ToolProvider;

/**
 * Builds the extension with nothing but a JDK. From the top of the repository:
 *
 * <pre>java extension/bitwig/Build.java [--api-jar FILE] [--out FILE]</pre>
 *
 * <p>The same sources and JDK release give the same bytes.
 */
public final class Build {
    private static final Path DECLARATIONS = Path.of("extension/bitwig/api");
    private static final Path WRITTEN = Path.of("extension/bitwig/src");
    private static final Path GENERATED = Path.of("generated/java");
    private static final String OUTPUT = "sdk/tonewire/hosts/data/Tonewire.bwextension";
    private static final String SERVICE = "META-INF/services/com.bitwig.extension.ExtensionDefinition";
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2020, 1, 1, 0, 0);

    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Map<String, String> options = new TreeMap<>(Map.of("--out", OUTPUT, "--api-jar", ""));
        for (int index = 0; index < arguments.length; index += 2) {
            if (index + 1 == arguments.length || options.put(arguments[index], arguments[index + 1]) == null) {
                fail("usage: java extension/bitwig/Build.java [--api-jar FILE] [--out FILE]");
            }
        }
        if (!Files.isDirectory(DECLARATIONS)) {
            fail("Run this from the top of the repository.");
        }
        SortedMap<String, byte[]> sources = filesUnder(WRITTEN, Path.of(""));
        // Rewording the schema must not make every installed extension look outdated.
        filesUnder(GENERATED, Path.of("")).forEach((path, content) -> sources.put(path, withoutJavadoc(content)));
        String version = release() + "+" + digest(sources).substring(0, 12);

        Path scratch = Files.createTempDirectory("tonewire-build");
        SortedMap<String, byte[]> entries;
        try {
            entries = compile(sources, version, options.get("--api-jar"), scratch);
        } finally {
            try (Stream<Path> made = Files.walk(scratch)) {
                made.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
            }
        }
        if (entries.isEmpty()) {
            fail("The extension does not compile.");
        }
        entries.put(SERVICE,
                bytes("tonewire.bitwig.TonewireDefinition\ntonewire.bitwig.TonewireWithPortsDefinition\n"));
        entries.put("META-INF/MANIFEST.MF",
                bytes("Manifest-Version: 1.0\r\nImplementation-Version: " + version + "\r\n\r\n"));
        pack(entries, Path.of(options.get("--out")));
        System.out.println(options.get("--out") + " " + version);
    }

    /** Our classes by their names in the archive; none if compiling fails. */
    private static SortedMap<String, byte[]> compile(
            Map<String, byte[]> sources, String version, String apiJar, Path scratch) throws IOException {
        Path classes = Files.createDirectory(scratch.resolve("classes"));
        Path buildInfo = Files.writeString(
                scratch.resolve("BuildInfo.java"),
                "package tonewire.bitwig; final class BuildInfo { static final String VERSION = \"" + version
                        + "\"; }");
        List<String> command =
                new ArrayList<>(List.of("--release", "17", "-encoding", "UTF-8", "-Xlint:all", "-proc:none"));
        // With -implicit:none, the API's declarations are read but yield no classes.
        command.addAll(List.of("-implicit:none", "-d", classes.toString(), buildInfo.toString()));
        command.addAll(apiJar.isEmpty()
                ? List.of("-Werror", "-sourcepath", DECLARATIONS.toString(), "-classpath", classes.toString())
                : List.of("-classpath", apiJar));
        for (Map.Entry<String, byte[]> source : sources.entrySet()) {
            Path copy = scratch.resolve(source.getKey());
            Files.createDirectories(copy.getParent());
            command.add(Files.write(copy, source.getValue()).toString());
        }
        int status = ToolProvider.getSystemJavaCompiler().run(null, null, null, command.toArray(String[]::new));
        return status == 0 ? filesUnder(classes, classes) : new TreeMap<>();
    }

    /** Entries are stored, not deflated, so that no version of zlib has a say in the bytes. */
    private static void pack(SortedMap<String, byte[]> entries, Path output) throws IOException {
        try (OutputStream file = Files.newOutputStream(output);
                ZipOutputStream archive = new ZipOutputStream(file)) {
            for (Map.Entry<String, byte[]> each : entries.entrySet()) {
                CRC32 checksum = new CRC32();
                checksum.update(each.getValue());
                ZipEntry entry = new ZipEntry(each.getKey());
                entry.setMethod(ZipEntry.STORED);
                entry.setTimeLocal(ENTRY_TIME);
                entry.setSize(each.getValue().length);
                entry.setCrc(checksum.getValue());
                archive.putNextEntry(entry);
                archive.write(each.getValue());
            }
        }
    }

    private static SortedMap<String, byte[]> filesUnder(Path folder, Path base) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        try (Stream<Path> found = Files.walk(folder)) {
            for (Path path : found.filter(each -> each.toString().matches(".*\\.(java|class)")).toList()) {
                files.put(base.relativize(path).toString().replace('\\', '/'), Files.readAllBytes(path));
            }
        }
        return files;
    }

    /** The SHA-256 of each path and its content, in order. */
    private static String digest(SortedMap<String, byte[]> sources) throws NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        sources.forEach((path, content) -> {
            digest.update(bytes(path));
            digest.update(content);
        });
        return HexFormat.of().formatHex(digest.digest());
    }

    private static byte[] withoutJavadoc(byte[] source) {
        return bytes(new String(source, StandardCharsets.UTF_8).replaceAll("(?ms)^ */\\*\\*.*?\\*/\n", ""));
    }

    private static String release() throws IOException {
        Matcher version = Pattern.compile("(?m)^__version__ = \"(.+)\"")
                .matcher(Files.readString(Path.of("sdk/tonewire/__init__.py")));
        return version.results().findFirst().orElseThrow().group(1);
    }

    private static byte[] bytes(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static void fail(String message) {
        System.err.println(message);
        System.exit(1);
    }
}
