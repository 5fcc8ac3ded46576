package games.quadcade;

import static games.quadcade.Player.expect;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Scenarios of stages coming in and going out. */
final class Exchange {
    private static final int KEY_TAB = 61;
    /** Java and Rust encode the emoji differently. */
    private static final String LEVEL = "// Caf\u00e9 \ud83c\udf4e\nBricks(name: \"Picked Wall\", grid: [\"rrrr\"])\n";

    private Exchange() {}

    static void pick(Phone phone, Player player) throws IOException {
        player.open(LEVEL);
        player.see("Picked Wall");
        expect("the file to be kept as it was", levels(phone).equals(List.of(LEVEL)));

        phone.engine.back();
        player.see("Paused");
        phone.engine.back();
        // A file with no end is read only as far as the limit.
        phone.fileToPick = Path.of("/dev/zero");
        player.press("Open a file");
        player.see("zero");
        expect("nothing more to be kept", levels(phone).size() == 1);
    }

    static void share(Phone phone, Player player) throws IOException {
        player.press("Stack");
        player.see("Marathon");
        phone.engine.keyDown(KEY_TAB, 0);
        phone.engine.keyUp(KEY_TAB);
        player.press("Share a code");
        player.await("a code on the share sheet", () -> !phone.sent.isEmpty());

        phone.clipboard = "Try this \ud83d\ude00 " + phone.sent.get(0) + " and tell me!";
        phone.engine.back();
        player.press("Make a stage");
        player.press("Paste a code");
        player.awaitPlay();
        List<String> kept = levels(phone);
        expect("the shared stage to be kept", kept.size() == 1 && kept.get(0).contains("Marathon"));
    }

    private static List<String> levels(Phone phone) throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.list(phone.data.resolve("levels"))) {
            for (Path file : files.filter(file -> file.toString().endsWith(".ron")).toList()) {
                texts.add(Files.readString(file));
            }
        }
        return texts;
    }
}
