// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What one parameter of a stock device is set to. It has one of {@code number}, {@code step}, {@code position} and
 * {@code option}.
 *
 * @param names What Live's versions call the parameter.
 * @param number The number that it should display.
 * @param unit Of that number: {@code db}, {@code hz}, {@code s}, {@code %}, {@code °}, {@code pan} or none.
 * @param step The value of a switch or a list.
 * @param position A position in a control's range.
 * @param option The entry of a list.
 */
public record StockSetting(
        List<String> names,
        Double number,
        String unit,
        Integer step,
        Double position,
        String option) implements Message {
    /** Leaves out all that is optional. */
    public StockSetting(List<String> names) {
        this(names, null, null, null, null, null);
    }

    public StockSetting withNames(List<String> names) {
        return new StockSetting(names, number, unit, step, position, option);
    }

    public StockSetting withNumber(Double number) {
        return new StockSetting(names, number, unit, step, position, option);
    }

    public StockSetting withUnit(String unit) {
        return new StockSetting(names, number, unit, step, position, option);
    }

    public StockSetting withStep(Integer step) {
        return new StockSetting(names, number, unit, step, position, option);
    }

    public StockSetting withPosition(Double position) {
        return new StockSetting(names, number, unit, step, position, option);
    }

    public StockSetting withOption(String option) {
        return new StockSetting(names, number, unit, step, position, option);
    }

    public static StockSetting fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new StockSetting(
                fields.required("names", Decoder.list(Decoder.STRING)),
                fields.optional("number", Decoder.DOUBLE, null),
                fields.optional("unit", Decoder.STRING, null),
                fields.optional("step", Decoder.INT, null),
                fields.optional("position", Decoder.DOUBLE.atLeast(0).atMost(1), null),
                fields.optional("option", Decoder.STRING, null)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("names", names);
        Fields.putIfPresent(json, "number", number);
        Fields.putIfPresent(json, "unit", unit);
        Fields.putIfPresent(json, "step", step);
        Fields.putIfPresent(json, "position", position);
        Fields.putIfPresent(json, "option", option);
        return json;
    }
}
