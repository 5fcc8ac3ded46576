package games.quadcade;

import static games.quadcade.Player.expect;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;

/** Scenarios of starting, leaving and coming back. */
final class Lifecycle {
    private static final int KEY_SPACE = 62;
    private static final int WATCH_MILLISECONDS = 2000;
    /** 3% of a core. The JVM takes a little. */
    private static final Duration IDLE_PROCESSOR_TIME = Duration.ofMillis(60);

    private Lifecycle() {}

    static void launch(Phone phone, Player player) {
        player.see("Daily challenge");
        player.hear();
        Hardware.changeAudioDevice();
        phone.pass(100);
        player.hear();

        phone.toBackground();
        expectSleep(phone, player);
        phone.toForeground();
        player.see("Daily challenge");
        player.hear();
        expect("the old window to be let go", Hardware.windowsHeld() == 1);
    }

    static void back(Phone phone, Player player) {
        startStack(player);
        for (String next : List.of("Paused", "Sprint", "Daily challenge")) {
            phone.engine.back();
            player.see(next);
        }
        expect("the app to stay open until the last Back", !phone.finished);
        phone.engine.back();
        player.await("the activity to finish", () -> phone.finished);
        expectSleep(phone, player);

        // Android keeps the process, and gives it a new activity.
        phone.launch();
        player.press("Continue");
        player.see("Paused");
    }

    static void background(Phone phone, Player player) {
        Engine engine = phone.engine;
        Runnable pause = () -> engine.setResumed(false);
        Runnable unfocus = () -> engine.setFocused(false);
        Runnable loseSurface = phone::loseSurface;
        Runnable resume = () -> engine.setResumed(true);
        Runnable linger = () -> phone.pass(500);
        List<List<Runnable>> orders = List.of(
                List.of(pause, loseSurface, unfocus),
                List.of(loseSurface, pause, unfocus),
                List.of(unfocus, linger, pause, linger, loseSurface),
                // Resumed behind the lock screen, with nothing to draw on.
                List.of(pause, loseSurface, resume));

        startStack(player);
        for (List<Runnable> order : orders) {
            player.awaitPlay();
            phone.pass(300);
            order.get(0).run();
            SavedGame saved = SavedGame.of(phone);
            order.subList(1, order.size()).forEach(Runnable::run);
            expectSleep(phone, player);

            phone.toForeground();
            player.see("Paused");
            // Leaving the game would save whatever had been left out.
            engine.back();
            player.press("Continue");
            expect("everything to be saved by the first callback", SavedGame.of(phone).equals(saved));
            player.press("Resume");
        }
    }

    static void playUntilKilled(Phone phone, Player player) throws IOException {
        startStack(player);
        phone.engine.keyDown(KEY_SPACE, ' ');
        phone.engine.keyUp(KEY_SPACE);
        phone.pass(300);
        phone.toBackground();
        Files.writeString(phone.data.resolveSibling("before"), SavedGame.of(phone).json());
    }

    static void continueAfterKill(Phone phone, Player player) throws IOException {
        SavedGame before = new SavedGame(Files.readString(phone.data.resolveSibling("before")));
        player.press("Continue");
        player.see("Paused");
        player.press("Resume");
        player.awaitPlay();
        SavedGame after = SavedGame.of(phone);
        for (String part : List.of("rows_from_floor:\\[(.+?)]", "shapes:\\[(.+?)]", "score:([1-9]\\d*)")) {
            expect("the same " + part, after.text(part).equals(before.text(part)));
        }
    }

    static void rotate(Phone phone, Player player) {
        startStack(player);
        String seed = SavedGame.of(phone).text("seed:(\\d+)");
        for (Posture posture : List.of(Posture.SIDEWAYS, Posture.UPRIGHT)) {
            phone.turn(posture);
            player.see("Marathon");
            player.awaitPlay();
        }
        expect("the same game", SavedGame.of(phone).text("seed:(\\d+)").equals(seed));
    }

    private static void startStack(Player player) {
        player.start("Stack", "Marathon");
        player.awaitPlay();
    }

    private static void expectSleep(Phone phone, Player player) {
        int swaps = Hardware.swaps();
        player.await("the sound to stop", () -> {
            int bursts = Hardware.audioBursts();
            phone.pass(300);
            return Hardware.audioBursts() == bursts;
        });
        Duration before = processorTime();
        phone.pass(WATCH_MILLISECONDS);
        Duration used = processorTime().minus(before);
        expect("no frames in the background", Hardware.swaps() == swaps);
        expect("an idle processor, not " + used.toMillis() + " ms", used.compareTo(IDLE_PROCESSOR_TIME) < 0);
    }

    private static Duration processorTime() {
        return ProcessHandle.current().info().totalCpuDuration().orElseThrow();
    }
}
