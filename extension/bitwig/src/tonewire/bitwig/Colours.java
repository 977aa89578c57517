package tonewire.bitwig;

import com.bitwig.extension.api.Color;
import com.bitwig.extension.controller.api.SettableColorValue;
import java.util.HexFormat;
import java.util.stream.IntStream;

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

    static String hex(Color colour) {
        return String.format("#%02x%02x%02x", colour.getRed255(), colour.getGreen255(), colour.getBlue255());
    }

    static Color parse(String hex) {
        int rgb = Integer.parseInt(hex.substring(1), 16);
        return Color.fromRGB255(rgb >> 16, rgb >> 8 & 255, rgb & 255);
    }

    /** Bitwig stores some colours one level off. */
    static boolean shows(SettableColorValue colour, String hex) {
        byte[] shown = HexFormat.of().parseHex(read(colour).substring(1));
        byte[] wanted = HexFormat.of().parseHex(hex.substring(1));
        return IntStream.range(0, 3).allMatch(part -> Math.abs((shown[part] & 255) - (wanted[part] & 255)) <= 1);
    }

    private static byte level(float part) {
        return (byte) Math.round(part * 255);
    }
}
