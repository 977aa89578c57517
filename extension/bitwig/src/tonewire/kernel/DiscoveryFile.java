package tonewire.kernel;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import tonewire.protocol.Discovery;
import tonewire.protocol.Json;

/** The file through which a client finds the port and the secret. */
public final class DiscoveryFile implements Closeable {
    private final Path path;
    private final Discovery discovery;
    private boolean closed;

    DiscoveryFile(String hostName, Discovery discovery) {
        this.discovery = discovery;
        path = home().resolve("hosts").resolve(hostName + ".json");
    }

    synchronized void publish() throws IOException {
        if (closed) {
            return;
        }
        Files.createDirectories(path.getParent());
        // A temporary file is private from its first moment. On Windows the user's profile is.
        Path draft = Files.createTempFile(path.getParent(), ".discovery", ".tmp");
        try {
            Files.writeString(draft, Json.write(discovery));
            Files.move(draft, path, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Removes the file, unless a later start has replaced it. */
    @Override
    public synchronized void close() throws IOException {
        closed = true;
        if (Files.readString(path).contains(discovery.secret())) {
            Files.delete(path);
        }
    }

    /** Tonewire's own folder. */
    public static Path home() {
        String userHome = System.getProperty("user.home");
        String chosen = System.getenv("TONEWIRE_HOME");
        if (chosen == null || chosen.isEmpty()) {
            return Path.of(userHome, ".tonewire");
        }
        return Path.of(chosen.startsWith("~") ? userHome + chosen.substring(1) : chosen);
    }
}
