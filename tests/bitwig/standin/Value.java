package standin;

import com.bitwig.extension.callback.BooleanValueChangedCallback;
import com.bitwig.extension.callback.IntegerValueChangedCallback;
import com.bitwig.extension.callback.StringValueChangedCallback;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;

/** Any of the API's value objects. Rule 2: it can be read only if interest was shown during init(). */
final class Value<T> extends Node {
    private final View<T> owner;
    private final Object empty;
    private final Function<T, Object> read;
    private List<Object> observers;
    private Consumer<Object> setter;
    private Object shown;

    Value(View<T> owner, Object empty, Function<T, Object> read) {
        this.owner = owner;
        this.empty = empty;
        this.read = read;
        shown = empty;
    }

    Value<T> onSet(Consumer<Object> newSetter) {
        setter = newSetter;
        return this;
    }

    void publish(T target) {
        Object now = target == null ? empty : read.apply(target);
        if (observers != null && !Objects.equals(now, shown)) {
            shown = now;
            observers.forEach(this::announce);
        }
    }

    @Override
    Object call(String name, Object[] arguments) {
        switch (name) {
            case "markInterested", "addValueObserver" -> {
                studio.requireInit(2, name);
                observers = observers == null ? new ArrayList<>(0) : observers;
                if (arguments.length > 0) {
                    observers.add(arguments[0]);
                }
                return null;
            }
            case "set" -> {
                if (setter == null) {
                    return owner.missing("set");
                }
                setter.accept(arguments.length == 1 ? arguments[0] : List.of(arguments));
                return null;
            }
            default -> {
                return get(name);
            }
        }
    }

    Object get(String name) {
        if (observers == null) {
            throw studio.violation(
                    2, name + "() needs markInterested() or an observer, in " + owner.getClass().getSimpleName());
        }
        return switch (name) {
            case "get" -> shown instanceof List<?> texts ? texts.toArray(new String[0]) : shown;
            case "red", "green", "blue" -> ((List<?>) shown).get("rgb".indexOf(name.charAt(0)));
            default -> owner.missing(name);
        };
    }

    private void announce(Object observer) {
        if (observer instanceof BooleanValueChangedCallback callback) {
            callback.valueChanged((Boolean) shown);
        } else if (observer instanceof IntegerValueChangedCallback callback) {
            callback.valueChanged((Integer) shown);
        } else {
            ((StringValueChangedCallback) observer).valueChanged((String) shown);
        }
    }
}
