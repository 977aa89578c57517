package tonewire.bitwig;

import com.bitwig.extension.controller.ControllerExtension;
import com.bitwig.extension.controller.api.ControllerHost;
import java.io.IOException;
import tonewire.kernel.Kernel;
import tonewire.kernel.Server;

/** Starts and stops the server. Bitwig restarts it whenever the extension's file changes. */
final class TonewireExtension extends ControllerExtension {
    /** Values are still empty when init() returns, and were measured to fill within 280 ms. */
    private static final int WARM_UP_MS = 400;

    private final ControllerHost host;
    private final boolean hasMidiPorts;
    private Bitwig bitwig;
    private Server server;

    TonewireExtension(TonewireDefinition definition, ControllerHost host) {
        super(definition, host);
        this.host = host;
        hasMidiPorts = definition.getNumMidiInPorts() > 0;
    }

    @Override
    public void init() {
        bitwig = new Bitwig(host, hasMidiPorts);
        Kernel kernel = new Kernel(bitwig);
        try {
            server = new Server(kernel, () -> bitwig.handshake(kernel.session()), "bitwig");
        } catch (IOException failure) {
            complain(failure);
            return;
        }
        host.scheduleTask(this::open, WARM_UP_MS);
    }

    @Override
    public void flush() {
        if (bitwig != null) {
            bitwig.flush();
        }
    }

    @Override
    public void exit() {
        if (server != null) {
            server.close();
            bitwig.close();
            server = null;
        }
    }

    private void open() {
        if (server != null) {
            bitwig.open();
            server.start(failure -> host.scheduleTask(() -> complain(failure), 0));
        }
    }

    private void complain(IOException failure) {
        host.errorln("Tonewire cannot listen: " + failure);
        host.showPopupNotification("Tonewire cannot listen: " + failure.getMessage());
    }
}
