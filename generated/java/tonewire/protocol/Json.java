// Generated from protocol/ by `python -m codegen`. Do not edit.
package tonewire.protocol;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** JSON text to and from maps, lists, strings, longs, doubles, booleans and null. The JDK has no codec. */
public final class Json {
    private static final int DEPTH_LIMIT = 64;
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9]\\d*)((?:\\.\\d+)?(?:[eE][-+]?\\d+)?)");
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final String text;
    private final Matcher number;
    private int position;

    private Json(String text) {
        this.text = text;
        number = NUMBER.matcher(text);
    }

    public static Object parse(String text) {
        Json parser = new Json(text);
        Object value = parser.value(0);
        parser.skipSpace();
        if (parser.position < text.length()) {
            throw parser.fault();
        }
        return value;
    }

    /** Writes messages and their constants too. */
    public static String write(Object value) {
        StringBuilder out = new StringBuilder();
        write(value, out);
        return out.toString();
    }

    /** A value as {@link #parse} would give it. */
    public static Object plain(Object value) {
        return parse(write(value));
    }

    private static void write(Object value, StringBuilder out) {
        if (value instanceof Message message) {
            write(message.toJson(), out);
        } else if (value instanceof Named constant) {
            quote(constant.wireName(), out);
        } else if (value instanceof String string) {
            quote(string, out);
        } else if (value instanceof Map<?, ?> entries) {
            out.append('{');
            entries.forEach((key, item) -> {
                quote((String) key, out);
                write(item, out.append(':'));
                out.append(',');
            });
            close('}', entries.isEmpty(), out);
        } else if (value instanceof List<?> items) {
            out.append('[');
            for (Object item : items) {
                write(item, out);
                out.append(',');
            }
            close(']', items.isEmpty(), out);
        } else if (value instanceof Double real && !Double.isFinite(real)) {
            throw new JsonException("holds a number that is not finite");
        } else {
            out.append(value);
        }
    }

    private static void close(char bracket, boolean empty, StringBuilder out) {
        out.setLength(out.length() - (empty ? 0 : 1));
        out.append(bracket);
    }

    private static void quote(String string, StringBuilder out) {
        out.append('"');
        for (int index = 0; index < string.length(); index++) {
            char next = string.charAt(index);
            if (next == '"' || next == '\\') {
                out.append('\\').append(next);
            } else if (next < ' ') {
                out.append("\\u").append(HexFormat.of().toHexDigits(next));
            } else {
                out.append(next);
            }
        }
        out.append('"');
    }

    private Object value(int depth) {
        if (depth > DEPTH_LIMIT) {
            throw new JsonException("is nested too deeply");
        }
        if (take("{")) {
            return object(depth + 1);
        }
        if (take("[")) {
            return list(depth + 1);
        }
        if (take("\"")) {
            return string();
        }
        if (take("true")) {
            return true;
        }
        if (take("false")) {
            return false;
        }
        return take("null") ? null : number();
    }

    private Map<String, Object> object(int depth) {
        Map<String, Object> entries = new LinkedHashMap<>();
        while (!take("}")) {
            if (!entries.isEmpty()) {
                expect(",");
            }
            expect("\"");
            String key = string();
            expect(":");
            entries.put(key, value(depth));
        }
        return entries;
    }

    private List<Object> list(int depth) {
        List<Object> items = new ArrayList<>();
        while (!take("]")) {
            if (!items.isEmpty()) {
                expect(",");
            }
            items.add(value(depth));
        }
        return items;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (char next = next(); next != '"'; next = next()) {
            if (next < ' ') {
                throw fault();
            }
            string.append(next == '\\' ? escaped() : next);
        }
        return string.toString();
    }

    private char escaped() {
        char letter = next();
        if (ESCAPES.indexOf(letter) >= 0) {
            return ESCAPED.charAt(ESCAPES.indexOf(letter));
        }
        String digits = new String(new char[] {next(), next(), next(), next()});
        if (letter != 'u' || !digits.chars().allMatch(HexFormat::isHexDigit)) {
            throw fault();
        }
        return (char) HexFormat.fromHexDigits(digits);
    }

    private Object number() {
        if (!number.region(position, text.length()).lookingAt()) {
            throw fault();
        }
        String digits = number.group();
        position = number.end();
        if (number.group(1).isEmpty() && digits.length() <= 18) {
            return Long.valueOf(digits);
        }
        Double real = Double.valueOf(digits);
        if (real.isInfinite()) {
            throw fault();
        }
        return real;
    }

    private char next() {
        if (position >= text.length()) {
            throw fault();
        }
        return text.charAt(position++);
    }

    private boolean take(String token) {
        skipSpace();
        boolean present = text.startsWith(token, position);
        position += present ? token.length() : 0;
        return present;
    }

    private void expect(String token) {
        if (!take(token)) {
            throw fault();
        }
    }

    private void skipSpace() {
        while (position < text.length() && " \t\r\n".indexOf(text.charAt(position)) >= 0) {
            position++;
        }
    }

    private JsonException fault() {
        return new JsonException("is not JSON at character " + position);
    }
}
