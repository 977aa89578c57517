// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** A constant that is a string on the wire. */
public interface Named {
    String wireName();
}
