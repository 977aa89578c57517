package tonewire.bitwig;

import com.bitwig.extension.controller.api.Parameter;
import com.bitwig.extension.controller.api.Send;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tonewire.kernel.Refusal;
import tonewire.kernel.Steps;
import tonewire.protocol.HostProblem.Code;
import tonewire.protocol.HostQuery;
import tonewire.protocol.MixFacet;
import tonewire.protocol.MixerControl;
import tonewire.protocol.RemoveMixLane;
import tonewire.protocol.SetMix;
import tonewire.protocol.TrackType;

/**
 * Gain, pan and sends.
 *
 * <p>The API has no decibels. Saved projects hold a level as the cube root of its amplitude, so
 * that law is used, and checked against the text that Bitwig displays at every reading.
 */
final class Mixer implements Area {
    private static final double FADER_TOP_AMPLITUDE = 2;
    private static final double SEND_TOP_AMPLITUDE = 1;
    private static final double DISPLAY_ROUNDING_DB = 0.1;
    private static final Pattern DISPLAYED_DB = Pattern.compile("([-+]?\\d+(?:\\.\\d+)?)\\s*dB");
    private static final Pattern SEND_ID = Pattern.compile("send:(\\d{1,3})");

    private final Rows rows;
    private final Selection selection;

    Mixer(Rows rows, Selection selection) {
        this.rows = rows;
        this.selection = selection;
    }

    @Override
    public MixFacet readMix(HostQuery query) {
        Row row = selection.row(query);
        List<MixerControl> controls = new ArrayList<>();
        controls.add(describe("gain", MixerControl.Kind.GAIN, "Volume", row.track.volume())
                .withDb(levelDb(row.track.volume(), FADER_TOP_AMPLITUDE)));
        controls.add(describe("pan", MixerControl.Kind.PAN, "Pan", row.track.pan()));
        List<Row> effects = rows.present().stream().filter(each -> each.type() == TrackType.EFFECT).toList();
        for (int index = 0; index < Row.SENDS && row.sends.get(index).exists().get(); index++) {
            Send send = row.sends.get(index);
            String name = send.name().get();
            // A send names no destination, and a group's own effect tracks upset the order.
            boolean inOrder = index < effects.size() && effects.get(index).name().equals(name);
            controls.add(describe("send:" + index, MixerControl.Kind.SEND, name, send)
                    .withDb(levelDb(send, SEND_TOP_AMPLITUDE))
                    .withDestinationId(inOrder ? effects.get(index).id() : null)
                    .withWritable(send.isEnabled().get())
                    .withEnabled(send.isEnabled().get())
                    .withPreFader(send.isPreFader().get()));
        }
        return new MixFacet(row.id(), row.name(), controls, row.track.sendBank().itemCount().get() <= Row.SENDS);
    }

    @Override
    public Steps setMix(SetMix write) {
        Supplier<Parameter> control = () -> control(rows.get(write.trackId()), write.parameterId());
        boolean isSend = SEND_ID.matcher(write.parameterId()).matches();
        control.get();
        double position = position(write, isSend ? SEND_TOP_AMPLITUDE : FADER_TOP_AMPLITUDE);
        Steps steps = new Steps();
        if (isSend && !((Send) control.get()).isEnabled().get()) {
            steps.change(() -> ((Send) control.get()).isEnabled().set(true))
                    .eventually(() -> ((Send) control.get()).isEnabled().get());
        }
        if (Area.near(control.get().value().get(), position)) {
            // Even a write of the same value would override the control's automation.
            return steps;
        }
        return steps.change(() -> control.get().value().setImmediately(position))
                .eventually(() -> Area.near(control.get().value().get(), position));
    }

    @Override
    public Steps removeMixLane(RemoveMixLane write) {
        Supplier<Parameter> control = () -> control(rows.get(write.trackId()), write.parameterId());
        return new Steps()
                .change(control.get()::deleteAllAutomation)
                .eventually(() -> !control.get().hasAutomation().get());
    }

    private static double position(SetMix write, double topAmplitude) {
        if ((write.value() == null) == (write.db() == null)) {
            throw new Refusal(Code.INVALID, "Give exactly one of `value` and `db`.");
        }
        if (write.value() != null) {
            return write.value();
        }
        if (write.parameterId().equals("pan")) {
            throw new Refusal(Code.INVALID, "Pan has no level in dB.");
        }
        double position = Math.cbrt(Math.pow(10, write.db() / 20) / topAmplitude);
        if (position > 1 + 1e-9) {
            long topDb = Math.round(20 * Math.log10(topAmplitude));
            throw new Refusal(Code.OUT_OF_RANGE, "That control ends at " + topDb + " dB.");
        }
        return Area.normalized(position);
    }

    /** Negative for what is no send. */
    static int sendIndex(String parameterId) {
        Matcher send = SEND_ID.matcher(parameterId);
        return send.matches() ? Integer.parseInt(send.group(1)) : -1;
    }

    static Refusal noControl(String trackName, String parameterId) {
        return new Refusal(Code.NOT_FOUND, trackName + " has no mixer control `" + parameterId + "`.");
    }

    private static Parameter control(Row row, String parameterId) {
        if (parameterId.equals("gain")) {
            return row.track.volume();
        }
        if (parameterId.equals("pan")) {
            return row.track.pan();
        }
        int index = sendIndex(parameterId);
        if (index < 0 || index >= Row.SENDS || !row.sends.get(index).exists().get()) {
            throw noControl(row.name(), parameterId);
        }
        return row.sends.get(index);
    }

    private static MixerControl describe(String id, MixerControl.Kind kind, String name, Parameter control) {
        return new MixerControl(
                id,
                kind,
                name,
                Area.normalized(control.value().get()),
                control.displayedValue().get(),
                control.hasAutomation().get(),
                true);
    }

    private static Double levelDb(Parameter control, double topAmplitude) {
        double position = Area.normalized(control.value().get());
        Matcher displayed =
                DISPLAYED_DB.matcher(control.displayedValue().get().replace('\u2212', '-').replace(',', '.'));
        if (position == 0 || !displayed.find()) {
            return null;
        }
        double displayedDb = Double.parseDouble(displayed.group(1));
        double lawDb = 20 * Math.log10(topAmplitude) + 60 * Math.log10(position);
        return Math.abs(lawDb - displayedDb) <= DISPLAY_ROUNDING_DB ? Math.round(lawDb * 1e6) / 1e6 : displayedDb;
    }
}
