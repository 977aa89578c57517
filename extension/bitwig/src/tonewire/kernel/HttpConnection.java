package tonewire.kernel;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;

/**
 * As much of HTTP/1.1 as the exchange needs.
 *
 * <p>The JDK's server sends a reply in two packets, which stalls it for 40 ms unless a property is
 * set for the whole JVM before any extension has used that server. This one owns its sockets.
 */
final class HttpConnection {
    private static final int HEAD_LIMIT_BYTES = 16 * 1024;
    private static final int LINGER_MS = 500;

    /** A request up to its body. Header names are in lower case. */
    record Head(String method, String path, Map<String, String> headers) {}

    private final Socket socket;
    private final InputStream input;
    private int headBytes;

    HttpConnection(Socket socket) throws IOException {
        this.socket = socket;
        socket.setTcpNoDelay(true);
        input = new BufferedInputStream(socket.getInputStream());
    }

    Head readHead() throws IOException {
        headBytes = 0;
        String[] requestLine = readLine().split(" ");
        if (requestLine.length != 3) {
            throw new ProtocolException("not an HTTP request");
        }
        Map<String, String> headers = new HashMap<>();
        for (String line = readLine(); !line.isEmpty(); line = readLine()) {
            String[] header = line.split(":", 2);
            String value = header.length == 2 ? header[1].strip() : "";
            headers.merge(header[0].toLowerCase(Locale.ROOT), value, (first, second) -> first + ", " + second);
        }
        return new Head(requestLine[0], requestLine[1], headers);
    }

    String readBody(int lengthBytes) throws IOException {
        byte[] body = input.readNBytes(lengthBytes);
        if (body.length < lengthBytes) {
            throw new EOFException();
        }
        return new String(body, StandardCharsets.UTF_8);
    }

    void send(int status, String json) throws IOException {
        byte[] body = json.getBytes(StandardCharsets.UTF_8);
        String head = "HTTP/1.1 " + status + (status == 200 ? " OK" : " Refused\r\nConnection: close")
                + "\r\nContent-Type: application/json\r\nContent-Length: " + body.length + "\r\n\r\n";
        ByteArrayOutputStream whole = new ByteArrayOutputStream(head.length() + body.length);
        whole.writeBytes(head.getBytes(StandardCharsets.US_ASCII));
        whole.writeBytes(body);
        whole.writeTo(socket.getOutputStream());
    }

    /** Lets a refusal arrive: closing with unread input would reset the connection over it. */
    void linger() throws IOException {
        socket.shutdownOutput();
        socket.setSoTimeout(LINGER_MS);
        long endNanos = System.nanoTime() + LINGER_MS * 1_000_000L;
        byte[] discarded = new byte[8192];
        while (System.nanoTime() < endNanos && input.read(discarded) >= 0) {
            continue;
        }
    }

    private String readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = input.read(); next != '\n'; next = input.read()) {
            if (next < 0) {
                throw new EOFException();
            }
            if (++headBytes > HEAD_LIMIT_BYTES) {
                throw new ProtocolException("the headers are too long");
            }
            line.append((char) next);
        }
        return line.toString().stripTrailing();
    }
}
