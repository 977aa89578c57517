package standin;

import java.util.List;

/** A parameter, and also its value. */
final class ControlView extends View<Control> {
    private final Value<Control> position = value(0.0, control -> control.position.get());

    ControlView(Aim<Control> aim) {
        super(aim);
    }

    @Override
    Object call(String name, Object[] arguments) {
        return switch (name) {
            case "value" -> part(this::call);
            case "exists" -> exists();
            case "name" -> value("", control -> control.name);
            case "displayedValue" -> value("", Control::display);
            case "hasAutomation" -> value(false, Control::isAutomated);
            case "deleteAllAutomation" -> edit(control -> control.lane.set(List.of()));
            case "discreteValueCount" -> value(-1, control -> control.options.isEmpty() ? -1 : control.options.size());
            case "discreteValueNames" -> value(List.of(), control -> control.options);
            case "isEnabled" -> settable(false, control -> control.enabled);
            case "isPreFader" -> value(false, control -> false);
            case "setImmediately" -> edit(control -> control.move((Double) arguments[0]));
            // Rule 16: the take-over mode swallows it.
            case "set" -> null;
            default -> position.call(name, arguments);
        };
    }
}
