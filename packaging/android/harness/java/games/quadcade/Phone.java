package games.quadcade;

import games.quadcade.Engine.Phase;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;

/**
 * Plays the part of Android and of the activity: it calls the app's real engine in the order that they do. The thread
 * that makes it is the main thread, and answers the game's requests while it waits.
 */
final class Phone implements Services {
    private static final int TOUCH_MILLISECONDS = 60;

    final Path data;
    final Engine engine;
    /** What has gone to the share sheet or been exported. */
    final List<String> sent = new ArrayList<>();
    String clipboard = "";
    /** What the player will choose in the file picker. */
    Path fileToPick;
    boolean finished;
    Posture posture = Posture.UPRIGHT;

    private final Queue<Runnable> posted = new ConcurrentLinkedQueue<>();
    private Object surface;

    Phone(Path data) {
        this.data = data;
        engine = new Engine(data.toFile(), posted::add);
    }

    void launch() {
        finished = false;
        engine.attach(this);
        toForeground();
    }

    void toForeground() {
        engine.setResumed(true);
        surface = new Object();
        turn(posture);
        engine.setFocused(true);
    }

    void toBackground() {
        engine.setFocused(false);
        engine.setResumed(false);
        loseSurface();
    }

    void loseSurface() {
        engine.surfaceLost(surface);
        Hardware.destroyWindow();
    }

    void turn(Posture to) {
        posture = to;
        Hardware.resizeWindow(to.width, to.height);
        engine.setDisplay(Posture.DENSITY, to.left, to.top, to.right, to.bottom);
        engine.surfaceReady(surface, to.width, to.height);
    }

    void pass(int milliseconds) {
        for (long end = System.nanoTime() + milliseconds * 1_000_000L; System.nanoTime() < end; ) {
            LockSupport.parkNanos(Math.min(end - System.nanoTime(), 50_000_000));
            for (Runnable request; (request = posted.poll()) != null; ) {
                request.run();
            }
        }
    }

    void touch(int finger, Phase phase, Spot spot) {
        engine.touch(finger, phase, spot.x(), spot.y());
        pass(TOUCH_MILLISECONDS);
    }

    void tap(Spot spot) {
        touch(0, Phase.DOWN, spot);
        touch(0, Phase.UP, spot);
    }

    /** Draws one line through all of the spots without lifting. */
    void drag(Spot... path) {
        touch(0, Phase.DOWN, path[0]);
        for (int leg = 1; leg < path.length; leg++) {
            for (int step = 1; step <= 4; step++) {
                touch(0, Phase.MOVED, path[leg - 1].towards(path[leg], step / 4f));
            }
        }
        touch(0, Phase.UP, path[path.length - 1]);
    }

    Picture look() {
        return new Picture(posture);
    }

    @Override
    public void leave() {
        toBackground();
        engine.detach();
        finished = true;
    }

    @Override
    public void share(String text) {
        sent.add(text);
    }

    @Override
    public void export(String name, String text) {
        sent.add(text);
    }

    @Override
    public void paste() {
        engine.pasted(clipboard);
    }

    /** The picker covers the game, and its answer comes before the game is back. */
    @Override
    public void pickFile() {
        toBackground();
        try (InputStream file = Files.newInputStream(fileToPick)) {
            engine.picked(fileToPick.getFileName().toString(), Engine.readPicked(file));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        toForeground();
    }
}
