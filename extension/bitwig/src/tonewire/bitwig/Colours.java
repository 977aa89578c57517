package tonewire.bitwig;

import com.bitwig.extension.controller.api.SettableColorValue;
import java.util.HexFormat;

/** Bitwig's colours as {@code #rrggbb}. */
final class Colours {
    private Colours() {}

    static String read(SettableColorValue colour) {
        byte[] parts = {level(colour.red()), level(colour.green()), level(colour.blue())};
        return "#" + HexFormat.of().formatHex(parts);
    }

    static void write(SettableColorValue colour, String hex) {
        int rgb = Integer.parseInt(hex.substring(1), 16);
        colour.set((rgb >> 16) / 255f, (rgb >> 8 & 255) / 255f, (rgb & 255) / 255f);
    }

    private static byte level(float part) {
        return (byte) Math.round(part * 255);
    }
}
