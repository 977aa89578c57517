package tonewire.document;

import static tonewire.document.Export.field;
import static tonewire.document.Export.items;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tonewire.protocol.CurveInClip;

/** What the export shows of one clip, and the rest of the document API does not. */
public final class ExportedClip {
    private final List<Object> parts;

    ExportedClip(Object clip) {
        parts = partsOf(clip).toList();
    }

    /** Whether it has lanes, other than those that hold one of these expressions. */
    public boolean hasLanesBut(String... expressions) {
        return lanes().anyMatch(lane -> Stream.of(expressions).noneMatch(name -> moves(lane, name)));
    }

    /** The notes with expressions, each as its tick and key. */
    public Set<List<Long>> expressiveNotes() {
        return curves(0)
                .filter(curve -> curve.pitch() != null)
                .map(curve -> List.of(Export.tick(curve.noteStartBeats()), (long) curve.pitch()))
                .collect(Collectors.toSet());
    }

    /** The one value of an expression of its audio, a gain being in dB. Null if it is a curve. */
    public Double constant(String expression) {
        Set<Double> values = lanes().filter(lane -> moves(lane, expression))
                .flatMap(lane -> items(lane, "points").stream().map(point -> valueOf(lane, point)))
                .collect(Collectors.toSet());
        return values.size() > 1 ? null : values.stream().findAny().orElse(0.0);
    }

    /** One for each lane, and for each note with expressions. */
    Stream<CurveInClip> curves(double clipBeats) {
        CurveInClip ofClip = new CurveInClip(clipBeats);
        return Stream.concat(lanes().map(lane -> ofClip), parts.stream()
                .flatMap(timeline -> items(timeline, "notes").stream())
                .filter(note -> field(note, "content") != null)
                .map(note -> ofClip.withNoteStartBeats((Double) field(note, "time"))
                        .withPitch(((Number) field(note, "key")).intValue())));
    }

    private Stream<Object> lanes() {
        return parts.stream().filter(timeline -> !items(timeline, "points").isEmpty());
    }

    private static boolean moves(Object lane, String expression) {
        return expression.equalsIgnoreCase(String.valueOf(field(lane, "target", "expression")));
    }

    private static double valueOf(Object lane, Object point) {
        double value = (Double) field(point, "value");
        boolean isAmplitude = moves(lane, "gain") && "linear".equalsIgnoreCase(String.valueOf(field(lane, "unit")));
        return Math.round((isAmplitude ? 20 * Math.log10(Math.max(value, 1e-6)) : value) * 1e3) / 1e3;
    }

    /** An audio clip holds its events as clips of their own. A clip that shares its content may only refer to it. */
    private static Stream<Object> partsOf(Object whole) {
        Stream<Object> inner = Stream.of(
                        Stream.ofNullable(field(whole, "content")),
                        Stream.ofNullable(field(whole, "reference")),
                        items(whole, "lanes").stream(),
                        items(whole, "clips").stream())
                .flatMap(some -> some);
        return Stream.concat(Stream.of(whole), inner.flatMap(ExportedClip::partsOf));
    }
}
