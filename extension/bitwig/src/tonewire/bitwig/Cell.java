package tonewire.bitwig;

import java.util.Comparator;

/** Where a note starts on a clip cursor's grid. It is all the identity that a note has. */
record Cell(int step, int pitch, int channel) implements Comparable<Cell> {
    private static final Comparator<Cell> ORDER =
            Comparator.comparingInt(Cell::step).thenComparingInt(Cell::pitch).thenComparingInt(Cell::channel);

    @Override
    public int compareTo(Cell other) {
        return ORDER.compare(this, other);
    }
}
