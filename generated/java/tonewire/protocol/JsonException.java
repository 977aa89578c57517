// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** A text is not JSON, or not the message that it should be. */
public final class JsonException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String path;
    private final String complaint;

    JsonException(String complaint) {
        this("", complaint);
    }

    private JsonException(String path, String complaint) {
        super((path.isEmpty() ? "The message" : "`" + path + "`") + " " + complaint + ".", null, false, false);
        this.path = path;
        this.complaint = complaint;
    }

    /** The same fault, as seen from the object or list that holds it. */
    JsonException within(Object place) {
        return new JsonException(path.isEmpty() ? place.toString() : place + "." + path, complaint);
    }
}
