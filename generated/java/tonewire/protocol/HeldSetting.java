// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One parameter, in each of the forms that a {@code StockSetting} can take.
 *
 * @param setting What one parameter of a stock device is set to.
 * @param automated Whether automation moves it. If so, only its name is given.
 */
public record HeldSetting(StockSetting setting, boolean automated) implements Message {
    public static HeldSetting fromJson(Object json) {
        Fields fields = new Fields(json);
        return fields.end(new HeldSetting(
                fields.required("setting", StockSetting::fromJson),
                fields.required("automated", Decoder.BOOLEAN)));
    }

    @Override
    public Map<String, Object> toJson() {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("setting", setting);
        json.put("automated", automated);
        return json;
    }
}
