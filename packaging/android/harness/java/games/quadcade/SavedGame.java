package games.quadcade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The suspended games as they are on the disk, latest first. The JSON has had its quotes taken out. */
record SavedGame(String json) {
    static SavedGame of(Phone phone) {
        Path file = phone.data.resolve("suspended.json");
        try {
            return new SavedGame(Files.exists(file) ? Files.readString(file).replace("\\\"", "") : "");
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The group in the pattern's first match. */
    String text(String pattern) {
        Matcher match = Pattern.compile(pattern).matcher(json);
        Player.expect(pattern + " in the saved game", match.find());
        return match.group(1);
    }

    long number(String before) {
        return Long.parseLong(text(before + "(-?\\d+)"));
    }

    /** 0 if nothing has been saved. */
    long ticks() {
        return json.isEmpty() ? 0 : number("\\bticks:");
    }
}
