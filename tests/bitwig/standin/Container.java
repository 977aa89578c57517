package standin;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Bitwig's plain file container, read and written with none of Tonewire's code. */
final class Container {
    private static final int REFERENCE = 1;
    private static final int END_OF_LIST = 3;

    final Map<String, Object> metadata = new HashMap<>();
    final Stored root;

    private final byte[] head;
    private final ByteBuffer input;
    private final List<Stored> objects = new ArrayList<>();

    Container(byte[] data) {
        String header = new String(data, 0, 42, StandardCharsets.US_ASCII);
        Stored.require(header.matches("BtWg00030002\\p{XDigit}{12}0{8}\\p{XDigit}{8}00"), "not a plain Bitwig file");
        int rootOffset = Integer.parseInt(header.substring(16, 24), 16);
        int archiveOffset = Integer.parseInt(header.substring(32, 40), 16);
        input = ByteBuffer.wrap(data).position(42);
        Stored.require(input.getInt() == 4 && string().equals("meta"), "no metadata");
        while (input.getInt() == 1) {
            metadata.put(string(), value(input.get()));
        }
        String padding = new String(data, input.position(), rootOffset - input.position(), StandardCharsets.US_ASCII);
        Stored.require(padding.isBlank() && padding.endsWith("\n"), "the root's offset is wrong");
        head = Arrays.copyOf(data, rootOffset);
        input.position(rootOffset);
        root = object(input.getInt());
        Stored.require(input.position() == (archiveOffset == 0 ? data.length : archiveOffset), "bytes are left over");
    }

    /** As in Bitwig, an object is written where it is first met, and referred to afterwards. */
    byte[] write() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(head);
        write(root, new DataOutputStream(bytes), new IdentityHashMap<>());
        return bytes.toByteArray();
    }

    private Stored object(int kind) {
        if (kind == REFERENCE) {
            return objects.get(input.getInt() - 1);
        }
        Stored object = new Stored(kind);
        objects.add(object);
        for (int id = input.getInt(); id != 0; id = input.getInt()) {
            int type = input.get();
            Stored.require(!object.fields.containsKey(id), "a field is given twice");
            object.put(id, type == 0x0b ? 0x09 : type, value(type));
        }
        return object;
    }

    private Object value(int type) {
        List<Object> items = new ArrayList<>();
        switch (type) {
            case 0x12 -> {
                for (int kind = input.getInt(); kind != END_OF_LIST; kind = input.getInt()) {
                    items.add(object(kind));
                }
            }
            case 0x14 -> {
                while (input.get() != 0) {
                    items.add(new Stored.Keyed(string(), object(input.getInt())));
                }
            }
            case 0x19 -> {
                for (int count = input.getInt(); count > 0; count--) {
                    items.add(string());
                }
            }
            default -> {
                return single(type);
            }
        }
        return items;
    }

    private Object single(int type) {
        return switch (type) {
            case 0x01 -> (Object) input.get();
            case 0x02 -> (Object) input.getShort();
            case 0x03 -> (Object) input.getInt();
            case 0x04 -> (Object) input.getLong();
            case 0x05 -> input.get() != 0;
            case 0x06 -> (Object) input.getFloat();
            case 0x07 -> (Object) input.getDouble();
            case 0x08 -> string();
            case 0x09 -> object(input.getInt());
            case 0x0a -> null;
            case 0x0b -> object(REFERENCE);
            case 0x0d -> bytes(4 + input.getInt(input.position()));
            case 0x0f, 0x17 -> bytes(4 + 4 * input.getInt(input.position()));
            case 0x18 -> bytes(4 + 8 * input.getInt(input.position()));
            case 0x15 -> new UUID(input.getLong(), input.getLong());
            case 0x16 -> bytes(16);
            case 0x1a -> {
                Stored object = object(input.getInt());
                yield new Stored.Keyed(string(), object);
            }
            default -> throw new IllegalArgumentException("unknown type " + type);
        };
    }

    private byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        input.get(bytes);
        return bytes;
    }

    private String string() {
        int length = input.getInt();
        return length < 0
                ? new String(bytes(2 * (length & Integer.MAX_VALUE)), StandardCharsets.UTF_16BE)
                : new String(bytes(length), StandardCharsets.ISO_8859_1);
    }

    private static void write(Stored object, DataOutputStream out, Map<Stored, Integer> numbers) throws IOException {
        if (numbers.containsKey(object)) {
            out.writeInt(REFERENCE);
            out.writeInt(numbers.get(object));
            return;
        }
        numbers.put(object, numbers.size() + 1);
        out.writeInt(object.kind);
        for (Map.Entry<Integer, Stored.Field> entry : object.fields.entrySet()) {
            out.writeInt(entry.getKey());
            Stored.Field field = entry.getValue();
            if (field.type() == 0x09 && numbers.containsKey(field.value())) {
                out.writeByte(0x0b);
                out.writeInt(numbers.get(field.value()));
            } else {
                out.writeByte(field.type());
                write(field.type(), field.value(), out, numbers);
            }
        }
        out.writeInt(0);
    }

    private static void write(
            int type, Object value, DataOutputStream out, Map<Stored, Integer> numbers) throws IOException {
        switch (type) {
            case 0x01 -> out.writeByte(((Number) value).intValue());
            case 0x02 -> out.writeShort(((Number) value).intValue());
            case 0x03 -> out.writeInt((Integer) value);
            case 0x04 -> out.writeLong((Long) value);
            case 0x05 -> out.writeBoolean((Boolean) value);
            case 0x06 -> out.writeFloat(((Number) value).floatValue());
            case 0x07 -> out.writeDouble((Double) value);
            case 0x08 -> write((String) value, out);
            case 0x09 -> write((Stored) value, out, numbers);
            case 0x0a -> out.flush();
            case 0x12 -> {
                for (Object item : (List<?>) value) {
                    write((Stored) item, out, numbers);
                }
                out.writeInt(END_OF_LIST);
            }
            case 0x14 -> {
                for (Object item : (List<?>) value) {
                    out.writeByte(1);
                    write(((Stored.Keyed) item).key(), out);
                    write(((Stored.Keyed) item).object(), out, numbers);
                }
                out.writeByte(0);
            }
            case 0x15 -> {
                out.writeLong(((UUID) value).getMostSignificantBits());
                out.writeLong(((UUID) value).getLeastSignificantBits());
            }
            case 0x19 -> {
                out.writeInt(((List<?>) value).size());
                for (Object item : (List<?>) value) {
                    write((String) item, out);
                }
            }
            case 0x1a -> {
                write(((Stored.Keyed) value).object(), out, numbers);
                write(((Stored.Keyed) value).key(), out);
            }
            default -> out.write((byte[]) value);
        }
    }

    private static void write(String text, DataOutputStream out) throws IOException {
        boolean plain = text.chars().allMatch(letter -> letter < 128);
        out.writeInt(plain ? text.length() : text.length() | Integer.MIN_VALUE);
        out.write(text.getBytes(plain ? StandardCharsets.US_ASCII : StandardCharsets.UTF_16BE));
    }
}
