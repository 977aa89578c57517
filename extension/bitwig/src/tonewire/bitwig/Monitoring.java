package tonewire.bitwig;

import java.util.List;
import java.util.Locale;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.RoutingChoice;
import tonewire.protocol.RoutingFacet;
import tonewire.protocol.SetRouting;
import tonewire.protocol.TrackRouting;

/** Whether a track plays its input, which is all the routing that the public API has. */
final class Monitoring implements Area {
    private static final List<String> OPTIONS = List.of("in", "auto", "off");
    private static final List<String> MODES = List.of("ON", "AUTO", "OFF");

    private final Rows rows;
    private final Selection selection;

    Monitoring(Rows rows, Selection selection) {
        this.rows = rows;
        this.selection = selection;
    }

    static RoutingFacet describe(Row row) {
        int mode = MODES.indexOf(String.valueOf(row.track.monitorMode().get()).toUpperCase(Locale.ROOT));
        RoutingChoice choice = mode < 0 || !row.isOrdinary() ? null : new RoutingChoice(OPTIONS.get(mode), OPTIONS);
        return new RoutingFacet(row.id(), new TrackRouting().withMonitoring(choice));
    }

    @Override
    public RoutingFacet readRouting(HostQuery query) {
        return describe(selection.row(query));
    }

    @Override
    public Steps setRouting(SetRouting write) {
        Row row = rows.get(write.trackId());
        boolean isOffered = write.chooser() == SetRouting.Chooser.MONITORING && OPTIONS.contains(write.option());
        if (!isOffered || !row.isOrdinary()) {
            throw new Refusal(Code.INVALID, row.name() + " has no such routing.");
        }
        String mode = MODES.get(OPTIONS.indexOf(write.option()));
        return new Steps()
                .change(() -> row.track.monitorMode().set(mode))
                .eventually(() -> mode.equalsIgnoreCase(rows.get(write.trackId()).track.monitorMode().get()));
    }
}
