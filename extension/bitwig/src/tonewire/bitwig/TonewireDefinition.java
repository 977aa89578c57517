package tonewire.bitwig;

import com.bitwig.extension.api.PlatformType;
import com.bitwig.extension.controller.AutoDetectionMidiPortNamesList;
import com.bitwig.extension.controller.ControllerExtension;
import com.bitwig.extension.controller.ControllerExtensionDefinition;
import com.bitwig.extension.controller.api.ControllerHost;
import java.util.UUID;

/** How Tonewire appears under Settings, Controllers. Bitwig finds it through the service file. */
public class TonewireDefinition extends ControllerExtensionDefinition {
    /** Bitwig keeps the user's controller under this id, so it never changes. */
    private static final UUID ID = UUID.fromString("6f1c7a52-93d4-4b0e-8a37-5c2e91d0b7f4");

    @Override
    public String getName() {
        return "Tonewire";
    }

    @Override
    public String getAuthor() {
        return "Tonewire";
    }

    @Override
    public String getVersion() {
        return BuildInfo.VERSION;
    }

    @Override
    public UUID getId() {
        return ID;
    }

    @Override
    public int getRequiredAPIVersion() {
        return 25;
    }

    @Override
    public String getHardwareVendor() {
        return "Tonewire";
    }

    @Override
    public String getHardwareModel() {
        return "Tonewire";
    }

    @Override
    public int getNumMidiInPorts() {
        return 0;
    }

    @Override
    public int getNumMidiOutPorts() {
        return 0;
    }

    @Override
    public void listAutoDetectionMidiPortNames(AutoDetectionMidiPortNamesList list, PlatformType platform) {
        // There is no hardware to detect: the user adds the controller once.
    }

    @Override
    public ControllerExtension createInstance(ControllerHost host) {
        return new TonewireExtension(this, host);
    }
}
