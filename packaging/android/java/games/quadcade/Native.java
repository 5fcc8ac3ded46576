package games.quadcade;

/** Implemented in src/platform/host/android/java.rs. */
final class Native {
    private Native() {}

    /** Comes before the game starts. */
    static native void connect(Services services, String dataFolder);

    /** Has the game thread look at what has been sent to it. */
    static native void wake();

    /** While the player is away, the game thread draws only when it is woken. */
    static native void setAway(boolean away);

    /** Returns once the game thread has dealt with everything and is asleep, or after this long. */
    static native void awaitSleep(int milliseconds);

    /** The insets are in pixels. */
    static native void setDisplay(float density, int left, int top, int right, int bottom);

    static native void receivePaste(String text);

    static native void receiveFile(String name, byte[] bytes);

    /** The size of the largest file that the game opens. */
    static native int fileLimit();
}
