// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Where a track listens and where it sounds. A chooser that the track lacks is left out.
 *
 * @param input One chooser of a track's routing.
 * @param inputChannel One chooser of a track's routing.
 * @param output One chooser of a track's routing.
 * @param outputChannel One chooser of a track's routing.
 * @param monitoring One chooser of a track's routing.
 */
public record TrackRouting(
        RoutingChoice input,
        RoutingChoice inputChannel,
        RoutingChoice output,
        RoutingChoice outputChannel,
        RoutingChoice monitoring) implements Message {
    /** Leaves out all that is optional. */
    public TrackRouting() {
        this(null, null, null, null, null);
    }

    public TrackRouting withInput(RoutingChoice input) {
        return new TrackRouting(input, inputChannel, output, outputChannel, monitoring);
    }

    public TrackRouting withInputChannel(RoutingChoice inputChannel) {
        return new TrackRouting(input, inputChannel, output, outputChannel, monitoring);
    }

    public TrackRouting withOutput(RoutingChoice output) {
        return new TrackRouting(input, inputChannel, output, outputChannel, monitoring);
    }

    public TrackRouting withOutputChannel(RoutingChoice outputChannel) {
        return new TrackRouting(input, inputChannel, output, outputChannel, monitoring);
    }

    public TrackRouting withMonitoring(RoutingChoice monitoring) {
        return new TrackRouting(input, inputChannel, output, outputChannel, monitoring);
    }

    public static TrackRouting fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new TrackRouting(
                fields.optional("input", RoutingChoice::fromJson, null),
                fields.optional("input_channel", RoutingChoice::fromJson, null),
                fields.optional("output", RoutingChoice::fromJson, null),
                fields.optional("output_channel", RoutingChoice::fromJson, null),
                fields.optional("monitoring", RoutingChoice::fromJson, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        Fields.putIfPresent(json, "input", input);
        Fields.putIfPresent(json, "input_channel", inputChannel);
        Fields.putIfPresent(json, "output", output);
        Fields.putIfPresent(json, "output_channel", outputChannel);
        Fields.putIfPresent(json, "monitoring", monitoring);
        return json;
    }
}
