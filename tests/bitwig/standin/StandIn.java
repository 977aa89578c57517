package standin;

import com.bitwig.extension.ExtensionDefinition;
import com.bitwig.extension.controller.ControllerExtensionDefinition;
import com.bitwig.extension.controller.api.ControllerHost;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URL;
import java.net.URLClassLoader;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.ServiceLoader;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/**
 * Loads an extension as Bitwig would, and takes commands: a line of URL-encoded words on standard
 * input gets a line of JSON. It ends with its input.
 */
public final class StandIn {
    private static final String WAKE = "";

    private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
    private final Studio studio = new Studio(() -> inbox.add(WAKE));
    private final User user = new User(studio);
    private final List<ExtensionDefinition> definitions = new ArrayList<>();
    private boolean frozen;

    private StandIn(Path archive) throws IOException {
        Node.studio = studio;
        studio.project = new Project();
        ClassLoader loader = new URLClassLoader(new URL[] {archive.toUri().toURL()}, StandIn.class.getClassLoader());
        ServiceLoader.load(ExtensionDefinition.class, loader).forEach(definitions::add);
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        Build.declarations = Path.of(arguments[1]);
        Log.path = Path.of(arguments[2]);
        new StandIn(Path.of(arguments[0])).run();
    }

    private void run() throws InterruptedException {
        Thread reader = new Thread(() -> {
            new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8)).lines().forEach(inbox::add);
            inbox.add("quit");
        }, "commands");
        reader.setDaemon(true);
        reader.start();
        while (true) {
            boolean busy = !frozen && studio.hasNearTask();
            long patienceMs = busy ? 0 : !frozen && studio.runsInRealTime() ? Studio.TICK_MS : Long.MAX_VALUE;
            String line = inbox.poll(patienceMs, TimeUnit.MILLISECONDS);
            if (line == null) {
                awaitFileWork();
                studio.tick();
            } else if (line.equals("quit")) {
                unload();
                return;
            } else if (!line.equals(WAKE)) {
                System.out.println(json(answer(line)));
            }
        }
    }

    /** A small file is written well within a real tick, so no ticks are counted for it here. */
    private static void awaitFileWork() throws InterruptedException {
        Thread[] threads = new Thread[Thread.activeCount() + 4];
        for (int index = Thread.enumerate(threads) - 1; index >= 0; index--) {
            if (threads[index].getName().equals("tonewire-file")) {
                threads[index].join();
            }
        }
    }

    private Object answer(String line) {
        String[] words = Arrays.stream(line.split(" ", -1))
                .map(word -> URLDecoder.decode(word, StandardCharsets.UTF_8))
                .toArray(String[]::new);
        try {
            return User.object("result", perform(words));
        } catch (IOException | RuntimeException failure) {
            failure.printStackTrace();
            return User.object("error", failure.toString());
        }
    }

    private Object perform(String[] words) throws IOException {
        switch (words[0]) {
            case "install_device" -> Catalogue.DEVICES.put(words[1], new Catalogue.DeviceKind(words[2], words[3]));
            case "install_module" -> Catalogue.MODULES.put(
                    words[1], new Catalogue.ModuleKind(List.of(words[2].split(",")), List.of(words[3].split(","))));
            case "load" -> load((ControllerExtensionDefinition) definitions.get(Integer.parseInt(words[1])));
            case "build" -> {
                studio.build =
                        new Build(words[1], Boolean.parseBoolean(words[2]), List.of(words).subList(3, words.length));
                studio.document.reset();
            }
            case "unload" -> unload();
            case "quirks" -> {
                studio.quirks.clear();
                studio.quirks.addAll(List.of(words).subList(1, words.length));
            }
            case "lag" -> studio.lagTicks = Integer.parseInt(words[1]);
            case "freeze" -> frozen = Boolean.parseBoolean(words[1]);
            case "tick" -> {
                for (int count = Integer.parseInt(words[1]); count > 0; count--) {
                    studio.tick();
                }
            }
            case "ticks" -> {
                return studio.tick;
            }
            case "tasks_asked" -> {
                return studio.tasksAsked.get();
            }
            case "document_tasks" -> {
                return studio.document.queuedCount();
            }
            case "settle" -> studio.settle();
            case "violations", "refusals" -> {
                List<String> log = words[0].equals("refusals") ? studio.refusals : studio.violations;
                List<String> taken = List.copyOf(log);
                log.clear();
                return taken;
            }
            case "threads" -> {
                return Thread.getAllStackTraces().keySet().stream().map(Thread::getName).toList();
            }
            case "accepts_preset" -> {
                int before = studio.refusals.size();
                return Presets.load(words[1]) != null && studio.refusals.size() == before;
            }
            case "break_rules" -> {
                return new RuleBreaker(studio).run();
            }
            default -> {
                Object result = user.perform(words);
                studio.touch();
                if (!frozen && studio.extension != null && result == null) {
                    studio.settle();
                }
                return result;
            }
        }
        return null;
    }

    private void load(ControllerExtensionDefinition definition) {
        if (definition.getRequiredAPIVersion() > 25 || definition.getId() == null) {
            throw new IllegalStateException("Bitwig 6 would not list this extension");
        }
        studio.hasMidiPorts = definition.getNumMidiInPorts() > 0 && definition.getNumMidiOutPorts() > 0;
        HostView host = new HostView();
        studio.extension = definition.createInstance((ControllerHost) host.proxy(ControllerHost.class));
        studio.initialize(studio.extension::init);
        studio.roots.add(host);
    }

    private void unload() {
        if (studio.extension != null) {
            studio.extension.exit();
            studio.extension = null;
            studio.dropTasks();
            studio.roots.clear();
        }
    }

    private static String json(Object value) {
        if (value instanceof Map<?, ?> entries) {
            return entries.entrySet().stream()
                    .map(entry -> json(entry.getKey()) + ":" + json(entry.getValue()))
                    .collect(Collectors.joining(",", "{", "}"));
        }
        if (value instanceof List<?> items) {
            return items.stream().map(StandIn::json).collect(Collectors.joining(",", "[", "]"));
        }
        if (value instanceof String text) {
            return text.chars()
                    .mapToObj(letter -> letter < 128 && Character.isLetterOrDigit(letter)
                            ? Character.toString(letter)
                            : "\\u" + HexFormat.of().toHexDigits((char) letter))
                    .collect(Collectors.joining("", "\"", "\""));
        }
        return String.valueOf(value);
    }
}
