package games.quadcade;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.util.concurrent.Executor;
import quad_native.QuadNative;

/**
 * Runs the game, and tells it when the player is away. It names no Android class, so the harness runs it as it is.
 *
 * <p>The game starts once in a process, so one engine outlives any number of activities. Everything is called on the
 * main thread, except where noted.
 */
final class Engine {
    /** In the order of miniquad's numbers. */
    enum Phase { MOVED, UP, DOWN, CANCELLED }

    private static final int KEY_BACK = 4;
    /** Android calls an app unresponsive after five seconds. */
    private static final int SAVE_PATIENCE_MILLISECONDS = 2000;

    static {
        System.loadLibrary("quadcade");
    }

    private final Relay relay;
    private boolean started;
    private boolean resumed;
    private boolean focused;
    private boolean away;
    private Object surface;

    Engine(File dataFolder, Executor mainThread) {
        relay = new Relay(mainThread);
        Native.connect(relay, dataFolder.getPath());
    }

    /** A new activity takes over. It counts as focused until it says otherwise. */
    void attach(Services activity) {
        relay.target = activity;
        focused = true;
    }

    void detach() {
        relay.target = null;
    }

    /** An activity's last callbacks can come after its successor's first, and must then be ignored. */
    boolean serves(Services activity) {
        return relay.target == activity;
    }

    void setResumed(boolean resumed) {
        this.resumed = resumed;
        followPlayer();
    }

    void setFocused(boolean focused) {
        this.focused = focused;
        followPlayer();
    }

    /** There is a surface to draw on, or it has a new size. */
    void surfaceReady(Object surface, int width, int height) {
        if (!started) {
            started = true;
            QuadNative.activityOnCreate(this);
        }
        if (this.surface != surface) {
            this.surface = surface;
            QuadNative.surfaceOnSurfaceCreated(surface);
        }
        QuadNative.surfaceOnSurfaceChanged(surface, width, height);
        followPlayer();
        wake();
    }

    /**
     * miniquad is not told, because without a surface it spins and never runs the game, which then cannot save. The
     * game thread sleeps instead, and lets go of the old surface when it is given the next.
     */
    void surfaceLost(Object lost) {
        if (surface == lost) {
            surface = null;
            followPlayer();
            Native.awaitSleep(SAVE_PATIENCE_MILLISECONDS);
        }
    }

    /** The process may be ended at any time once the player is away, so this waits for the game to save. */
    private void followPlayer() {
        boolean present = resumed && focused && surface != null;
        if (!started || away != present) {
            return;
        }
        away = !present;
        if (away) {
            QuadNative.activityOnPause();
        } else {
            QuadNative.activityOnResume();
        }
        Native.wake();
        Native.setAway(away);
        if (away) {
            Native.awaitSleep(SAVE_PATIENCE_MILLISECONDS);
        }
    }

    void setDisplay(float density, int left, int top, int right, int bottom) {
        Native.setDisplay(density, left, top, right, bottom);
        wake();
    }

    void touch(int finger, Phase phase, float x, float y) {
        if (started) {
            QuadNative.surfaceOnTouch(finger, phase.ordinal(), x, y);
            wake();
        }
    }

    /** {@code codePoint} is what the key types, or 0. */
    void keyDown(int key, int codePoint) {
        if (started) {
            QuadNative.surfaceOnKeyDown(key);
            if (codePoint > 0) {
                QuadNative.surfaceOnCharacter(codePoint);
            }
            wake();
        }
    }

    void keyUp(int key) {
        if (started) {
            QuadNative.surfaceOnKeyUp(key);
            wake();
        }
    }

    void back() {
        keyDown(KEY_BACK, 0);
        keyUp(KEY_BACK);
    }

    void pasted(String text) {
        Native.receivePaste(text);
        wake();
    }

    /** The game may not have started yet: Android can end the process while the picker is open. */
    void picked(String name, byte[] bytes) {
        Native.receiveFile(name, bytes);
        wake();
    }

    /** Reads a file, stopping once it is certain to be too large. For any thread. */
    static byte[] readPicked(InputStream file) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        byte[] block = new byte[1 << 16];
        int limit = Native.fileLimit();
        for (int count; bytes.size() <= limit && (count = file.read(block)) >= 0; ) {
            bytes.write(block, 0, count);
        }
        return bytes.toByteArray();
    }

    private void wake() {
        if (surface != null) {
            Native.wake();
        }
    }
}
