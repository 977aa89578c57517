package tonewire.kernel;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import tonewire.protocol.HostProblem;
import tonewire.protocol.HostWriteResult;
import tonewire.protocol.Json;
import tonewire.protocol.Message;

/** Replaces {@code $N} by the id of what write N of the same exchange made. */
final class References {
    private static final Pattern REFERENCE = Pattern.compile("\\$\\d{1,9}");

    private References() {}

    static <T extends Message> T resolve(T message, List<HostWriteResult> results, Function<Object, T> decode) {
        Map<String, Object> fields = message.toJson();
        boolean replaced = false;
        for (Map.Entry<String, Object> field : fields.entrySet()) {
            if (field.getKey().endsWith("_id")
                    && field.getValue() instanceof String text
                    && REFERENCE.matcher(text).matches()) {
                int position = Integer.parseInt(text.substring(1));
                if (position >= results.size() || results.get(position).createdId() == null) {
                    throw new Refusal(HostProblem.Code.NOT_FOUND, text + " names nothing that this exchange has made.");
                }
                field.setValue(results.get(position).createdId());
                replaced = true;
            }
        }
        return replaced ? decode.apply(Json.plain(fields)) : message;
    }
}
