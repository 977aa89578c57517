package standin;

import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Rules 8 and 10: a fixed window whose rows shift, and a count of the whole list. */
class BankView<T> extends View<List<T>> {
    private final int size;
    private final Function<Aim<T>, Node> row;

    BankView(Aim<List<T>> aim, int size, Function<Aim<T>, Node> row) {
        super(aim);
        this.size = size;
        this.row = row;
    }

    @Override
    Object call(String name, Object[] arguments) {
        return switch (name) {
            case "itemCount" -> value(0, List::size);
            case "getItemAt", "getScene" -> {
                int index = Objects.checkIndex((Integer) arguments[0], size);
                yield child((View<?>) row.apply(via(items -> itemOrNull(items, index))));
            }
            default -> missing(name);
        };
    }
}
