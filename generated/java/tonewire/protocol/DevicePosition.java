// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

/** Where a device goes: at an end of its track's chain, or by another device. */
public enum DevicePosition implements Named {
    START("start"),
    END("end"),
    BEFORE("before"),
    AFTER("after"),
    REPLACE("replace");

    private final String wireName;

    DevicePosition(String wireName) {
        this.wireName = wireName;
    }

    @Override
    public String wireName() {
        return wireName;
    }
}
