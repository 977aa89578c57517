package standin;

import java.util.List;
import java.util.Locale;
import java.util.function.DoubleConsumer;

/** A parameter, from 0 to 1. */
final class Control {
    final Project.Prop<Double> position;
    final Project.Prop<Boolean> enabled = new Project.Prop<>(true);
    final double topAmplitude;
    String name;
    List<String> options = List.of();
    /** Each point is a time and a native value. */
    final Project.Prop<List<List<Double>>> lane = new Project.Prop<>(List.of());
    double low;
    double span = 1;
    /** Copies a position into the stored device, before a save. */
    DoubleConsumer store = position -> {};

    /** With a top amplitude above 0 it is a level, shown in dB. */
    Control(String name, double position, double topAmplitude) {
        this.name = name;
        this.position = new Project.Prop<>(position);
        this.topAmplitude = topAmplitude;
    }

    Control spanning(double from, double by) {
        low = from;
        span = by;
        return this;
    }

    boolean isAutomated() {
        return !lane.get().isEmpty();
    }

    double nativeValue() {
        return topAmplitude > 0 ? topAmplitude * Math.pow(position.get(), 3) : low + span * position.get();
    }

    void setNative(double value) {
        position.set(topAmplitude > 0 ? Math.cbrt(value / topAmplitude) : (value - low) / span);
    }

    void move(double wanted) {
        double clamped = Math.max(0, Math.min(1, wanted));
        int gaps = options.size() - 1;
        position.set(gaps > 0 ? (double) Math.round(clamped * gaps) / gaps : clamped);
    }

    String display() {
        double at = position.get();
        if (!options.isEmpty()) {
            return options.get((int) Math.round(at * (options.size() - 1)));
        }
        if (topAmplitude == 0) {
            return String.format(Locale.ROOT, "%.1f %%", at * 100);
        }
        int exponent = Node.studio.quirks.contains("other_fader_law") ? 2 : 3;
        return at == 0 ? "-Inf dB"
                : String.format(Locale.ROOT, "%+.1f dB", 20 * Math.log10(topAmplitude * Math.pow(at, exponent)));
    }
}
