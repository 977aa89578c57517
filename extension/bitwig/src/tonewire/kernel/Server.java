package tonewire.kernel;

import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tonewire.protocol.Discovery;
import tonewire.protocol.Exchange;
import tonewire.protocol.Handshake;
import tonewire.protocol.Hello;
import tonewire.protocol.HostProblem;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.Json;
import tonewire.protocol.JsonException;
import tonewire.protocol.Message;

/** Serves a kernel on loopback to clients that hold its secret. It never uses the DAW's thread. */
public final class Server implements AutoCloseable {
    private static final long BODY_LIMIT_BYTES = 64L << 20;
    private static final int CONNECTION_LIMIT = 64;
    private static final int STRANGER_TIMEOUT_MS = 5000;

    private record Answer(int status, Message body) {
        Answer(int status, Code code, String message) {
            this(status, new HostProblem(code, message));
        }
    }

    private final Kernel kernel;
    private final Supplier<Handshake> handshake;
    private final ServerSocket listener;
    private final DiscoveryFile discoveryFile;
    private final String secret = Tokens.random() + Tokens.random();
    private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
    private final ExecutorService threads = Executors.newCachedThreadPool(task -> {
        Thread thread = new Thread(task, "tonewire");
        thread.setDaemon(true);
        return thread;
    });

    public Server(Kernel kernel, Supplier<Handshake> handshake, String hostName) throws IOException {
        this.kernel = kernel;
        this.handshake = handshake;
        listener = new ServerSocket(0, CONNECTION_LIMIT, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}));
        discoveryFile = new DiscoveryFile(
                hostName,
                new Discovery(Kernel.PROTOCOL, listener.getLocalPort(), secret)
                        .withPid(ProcessHandle.current().pid()));
    }

    /** Says where it listens, and takes clients until it is closed. */
    public void start(Consumer<IOException> onFailure) {
        threads.execute(() -> {
            try {
                discoveryFile.publish();
                while (!listener.isClosed()) {
                    admit(listener.accept());
                }
            } catch (IOException failure) {
                if (!listener.isClosed()) {
                    onFailure.accept(failure);
                }
            }
        });
    }

    @Override
    public void close() {
        kernel.close();
        discard(listener);
        threads.shutdownNow();
        sockets.forEach(Server::discard);
        discard(discoveryFile);
    }

    private void admit(Socket socket) {
        sockets.add(socket);
        try {
            if (sockets.size() > CONNECTION_LIMIT) {
                throw new RejectedExecutionException();
            }
            threads.execute(() -> serve(socket));
        } catch (RejectedExecutionException fullOrClosed) {
            sockets.remove(socket);
            discard(socket);
        }
    }

    private void serve(Socket socket) {
        try (socket) {
            socket.setSoTimeout(STRANGER_TIMEOUT_MS);
            HttpConnection connection = new HttpConnection(socket);
            Answer answer;
            do {
                HttpConnection.Head head = connection.readHead();
                answer = refusal(head);
                if (answer == null) {
                    socket.setSoTimeout(0);
                    int lengthBytes = Integer.parseInt(head.headers().get("content-length"));
                    answer = answer(head.path(), connection.readBody(lengthBytes));
                }
                connection.send(answer.status(), Json.write(answer.body()));
            } while (answer.status() == 200);
            connection.linger();
        } catch (IOException | InterruptedException ended) {
            // The client has gone, or we are closing. It can recall any outcome that it missed.
            return;
        } finally {
            sockets.remove(socket);
        }
    }

    private Answer refusal(HttpConnection.Head head) {
        Map<String, String> headers = head.headers();
        if (headers.containsKey("origin") || !("127.0.0.1:" + listener.getLocalPort()).equals(headers.get("host"))) {
            return new Answer(403, Code.UNAUTHORIZED, "Requests from a browser or for another host are refused.");
        }
        if (!MessageDigest.isEqual(
                ("Bearer " + secret).getBytes(StandardCharsets.UTF_8),
                headers.getOrDefault("authorization", "").getBytes(StandardCharsets.UTF_8))) {
            return new Answer(401, Code.UNAUTHORIZED, "The request lacks the secret of the discovery file.");
        }
        if (!head.method().equals("POST") || !Set.of("/hello", "/exchange").contains(head.path())) {
            return new Answer(404, Code.NOT_FOUND, "Only POST /hello and POST /exchange are served.");
        }
        String length = headers.getOrDefault("content-length", "");
        if (!length.matches("\\d{1,18}")) {
            return new Answer(411, Code.INVALID, "The request has no Content-Length.");
        }
        if (Long.parseLong(length) > BODY_LIMIT_BYTES) {
            return new Answer(413, Code.LIMIT_EXCEEDED, "The request is over 64 MiB.");
        }
        return null;
    }

    private Answer answer(String path, String body) throws InterruptedException {
        try {
            if (path.equals("/hello")) {
                Hello.fromJson(Json.parse(body));
                return new Answer(200, handshake.get());
            }
            return new Answer(200, kernel.submit(Exchange.fromJson(Json.parse(body))).get());
        } catch (JsonException malformed) {
            return new Answer(400, Code.INVALID, malformed.getMessage());
        } catch (ExecutionException fault) {
            return new Answer(500, Refusal.describe(fault.getCause()));
        }
    }

    private static void discard(Closeable resource) {
        try {
            resource.close();
        } catch (IOException useless) {
            // Nothing more can be done for it, and the others must still be closed.
            return;
        }
    }
}
