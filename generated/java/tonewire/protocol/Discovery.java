// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Where a running host listens. The host writes it whole to {@code hosts/NAME.json} under {@code TONEWIRE_HOME}
 * (default {@code ~/.tonewire}), readable by the user alone, and removes it on exit if it still holds this secret.
 *
 * @param protocol The version of this protocol that the host speaks.
 * @param port The port on 127.0.0.1.
 * @param secret At least 128 random bits in hexadecimal, new at each start.
 * @param pid The host's process id.
 */
public record Discovery(int protocol, int port, String secret, Long pid) implements Message {
    /** Leaves out all that is optional. */
    public Discovery(int protocol, int port, String secret) {
        this(protocol, port, secret, null);
    }

    public Discovery withProtocol(int protocol) {
        return new Discovery(protocol, port, secret, pid);
    }

    public Discovery withPort(int port) {
        return new Discovery(protocol, port, secret, pid);
    }

    public Discovery withSecret(String secret) {
        return new Discovery(protocol, port, secret, pid);
    }

    public Discovery withPid(Long pid) {
        return new Discovery(protocol, port, secret, pid);
    }

    public static Discovery fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new Discovery(
                fields.required("protocol", Decoder.INT),
                fields.required("port", Decoder.INT.atLeast(1).atMost(65535)),
                fields.required("secret", Decoder.STRING.maxSize(128).matching("^[0-9a-f]+$")),
                fields.optional("pid", Decoder.LONG, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("protocol", protocol);
        json.put("port", port);
        json.put("secret", secret);
        Fields.putIfPresent(json, "pid", pid);
        return json;
    }
}
