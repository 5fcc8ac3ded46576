package games.quadcade;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** With no arguments, lists the scenarios. With NAME LIFE FOLDER, runs one life of the app's process in one of them. */
final class Scenarios {
    /** The exit status that has ../run start the next life. */
    private static final int KILLED = 9;

    private interface Life {
        void live(Phone phone, Player player) throws Exception;
    }

    private Scenarios() {}

    private static Map<String, List<Life>> all() {
        Map<String, List<Life>> all = new LinkedHashMap<>();
        all.put("launch", List.of(Lifecycle::launch));
        all.put("back", List.of(Lifecycle::back));
        all.put("background", List.of(Lifecycle::background));
        all.put("kill", List.of(Lifecycle::playUntilKilled, Lifecycle::continueAfterKill));
        all.put("rotate", List.of(Lifecycle::rotate));
        all.put("drag", List.of(Touches::drag));
        all.put("swipes", List.of(Touches::swipes));
        all.put("fingers", List.of(Touches::fingers));
        all.put("pick", List.of(Exchange::pick));
        all.put("share", List.of(Exchange::share));
        return all;
    }

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            all().keySet().forEach(System.out::println);
            return;
        }
        List<Life> lives = all().get(arguments[0]);
        if (lives == null) {
            throw new IllegalArgumentException("the scenarios are " + all().keySet());
        }
        int life = Integer.parseInt(arguments[1]);
        Path folder = Path.of(arguments[2]);
        Phone phone = new Phone(Files.createDirectories(folder.resolve("data")));
        int status = life + 1 < lives.size() ? KILLED : 0;
        try {
            phone.launch();
            lives.get(life).live(phone, new Player(phone));
        } catch (AssertionError | Exception failure) {
            failure.printStackTrace();
            phone.look().save(folder.resolve("failure.png"));
            status = 1;
        }
        // As on Android, the game gets no warning.
        Runtime.getRuntime().halt(status);
    }
}
