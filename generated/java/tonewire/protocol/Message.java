// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.Map;

/** An object of the protocol. */
public interface Message {
    /** Its fields by their names on the wire, in a new map that {@link Json} can write. */
    Map<String, Object> toJson();
}
