package standin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** A proxy onto some part of the project. Writes go to its target; reads show what was last published. */
abstract class View<T> extends Node {
    /** Where a view points, for writes and for reads. The two differ while a cursor is on its way. */
    record Aim<T>(Supplier<T> target, Supplier<T> shown) {
        static <T> Aim<T> at(Supplier<T> both) {
            return new Aim<>(both, both);
        }
    }

    final Aim<T> aim;
    T current;

    private final List<Value<T>> values = new ArrayList<>();
    private final List<View<?>> children = new ArrayList<>();

    View(Aim<T> aim) {
        this.aim = aim;
    }

    void publish() {
        T before = current;
        current = aim.shown().get();
        if (current != null || before != null || hasCursors()) {
            for (Value<T> value : values) {
                value.publish(current);
            }
            publishMore();
            for (View<?> child : children) {
                child.publish();
            }
        }
    }

    void publishMore() {}

    /** A cursor must be followed even while it shows nothing. */
    boolean hasCursors() {
        return false;
    }

    <V extends View<?>> V child(V view) {
        children.add(view);
        return view;
    }

    <U> Aim<U> via(Function<T, U> part) {
        return new Aim<>(() -> map(aim.target().get(), part), () -> map(current, part));
    }

    static <T, U> U map(T whole, Function<T, U> part) {
        return whole == null ? null : part.apply(whole);
    }

    /** Rule 18: a write to nothing is dropped without a word. */
    Object edit(int ticks, BiConsumer<Project, T> change) {
        T target = aim.target().get();
        if (target != null) {
            studio.edit(ticks, project -> change.accept(project, target));
        }
        return null;
    }

    Object edit(Consumer<T> change) {
        return edit(1, (project, target) -> change.accept(target));
    }

    Value<T> value(Object empty, Function<T, Object> read) {
        Value<T> value = new Value<>(this, empty, read);
        values.add(value);
        return value;
    }

    @SuppressWarnings("unchecked")
    <V> Value<T> settable(V empty, Function<T, Project.Prop<V>> prop) {
        return value(empty, target -> prop.apply(target).get())
                .onSet(written -> edit(target -> prop.apply(target).set((V) written)));
    }

    Value<T> exists() {
        return value(false, target -> true);
    }

    static <U> U itemOrNull(List<U> items, int index) {
        return index >= 0 && index < items.size() ? items.get(index) : null;
    }
}
