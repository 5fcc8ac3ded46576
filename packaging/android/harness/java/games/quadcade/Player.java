package games.quadcade;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Reads the screen, listens, and presses what it reads. Whatever does not come in time fails the scenario. */
final class Player {
    /** Long, because the phone is drawn in software on a machine that may be busy. */
    private static final Duration PATIENCE = Duration.ofSeconds(30);
    /** Screens ease in. */
    private static final int SETTLE_MILLISECONDS = 500;

    private final Phone phone;

    Player(Phone phone) {
        this.phone = phone;
    }

    static void expect(String what, boolean holds) {
        if (!holds) {
            throw new AssertionError("expected " + what);
        }
    }

    Spot see(String phrase) {
        Spot spot = awaitSome("\"" + phrase + "\" on the screen", () -> phone.look().find(phrase));
        expect("\"" + phrase + "\" to be clear of the notch and the bar", phone.posture.isSafe(spot));
        return spot;
    }

    void press(String phrase) {
        phone.tap(see(phrase));
    }

    /** From the menu. */
    void start(String game, String stage) {
        press(game);
        press(stage);
    }

    /** From the menu, by way of the file picker. */
    void open(String level) throws IOException {
        phone.fileToPick = Files.writeString(phone.data.resolveSibling("picked.ron"), level);
        press("Make a stage");
        press("Open a file");
    }

    /** Until the game has run on and saved itself. */
    void awaitPlay() {
        long ticks = SavedGame.of(phone).ticks();
        await("the game to go on", () -> SavedGame.of(phone).ticks() > ticks);
    }

    void hear() {
        Hardware.takeAudioPeak();
        await("sound", () -> Hardware.takeAudioPeak() > 0.01);
    }

    void await(String what, BooleanSupplier holds) {
        awaitSome(what, () -> Optional.of(holds.getAsBoolean()).filter(held -> held));
    }

    private <T> T awaitSome(String what, Supplier<Optional<T>> attempt) {
        Instant end = Instant.now().plus(PATIENCE);
        while (true) {
            phone.pass(SETTLE_MILLISECONDS);
            Optional<T> found = attempt.get();
            if (found.isPresent()) {
                return found.get();
            }
            expect(what, Instant.now().isBefore(end));
        }
    }
}
