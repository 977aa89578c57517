package tonewire.bitwig;

import java.util.List;
import tonewire.document.Member;
import tonewire.document.Visit;
import tonewire.kernel.Refusal;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.RoutingChoice;
import tonewire.protocol.RoutingFacet;
import tonewire.protocol.SetRouting;

/** Where one track sounds, through the document API. `buses` are the master, groups and effect tracks. */
record Outputs(DocumentTracks tracks, TrackHandle track, List<TrackHandle> buses) {
    /** A hardware output, an ordinary track, or nothing. No readable call names the first. */
    private static final String ELSEWHERE = "Elsewhere";

    RoutingFacet describe(RoutingFacet monitoring) {
        Visit visit = tracks.visit;
        Object destination = visit.at(tracks.find(track), Member.OUTPUT, Member.DESTINATION);
        Object target = destination == null ? null : visit.at(destination, Member.DESTINATION_TRACK);
        TrackHandle bus = buses.stream()
                .filter(each -> target != null && Visit.model(tracks.find(each)) == Visit.model(target))
                .findFirst().orElse(null);
        RoutingChoice output = new RoutingChoice(
                bus == null ? ELSEWHERE : bus.name(), buses.stream().map(TrackHandle::name).toList());
        return new RoutingFacet(track.id(), monitoring.routing().withOutput(output))
                .withOutputTrackId(bus == null ? null : bus.id());
    }

    Runnable change(SetRouting write) {
        List<TrackHandle> named = buses.stream().filter(each -> each.name().equals(write.option())).toList();
        if (named.size() != 1) {
            throw new Refusal(Code.INVALID, "`" + write.option() + "` names no one output of " + track.name() + ".");
        }
        Object selector = tracks.visit.at(tracks.find(track), Member.OUTPUT);
        Object destination = tracks.visit.at(tracks.find(named.get(0)), Member.AS_DESTINATION);
        return () -> tracks.visit.call(Member.SET_DESTINATION, selector, destination);
    }
}
