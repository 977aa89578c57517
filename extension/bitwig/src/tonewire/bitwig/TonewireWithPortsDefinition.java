package tonewire.bitwig;

import java.util.UUID;

/** The same extension with MIDI ports, which it never uses. Bitwig was seen to ignore Save from one without. */
public final class TonewireWithPortsDefinition extends TonewireDefinition {
    private static final UUID ID = UUID.fromString("b3d90e47-1c5a-4f82-9d6e-07a4c8f1e265");

    @Override
    public String getName() {
        return "Tonewire with MIDI ports";
    }

    @Override
    public String getHardwareModel() {
        return getName();
    }

    @Override
    public UUID getId() {
        return ID;
    }

    @Override
    public int getNumMidiInPorts() {
        return 1;
    }

    @Override
    public int getNumMidiOutPorts() {
        return 1;
    }
}
