package games.quadcade;

/** The display and the speaker of the pretend phone, which are in ../system. */
final class Hardware {
    static {
        System.loadLibrary("android");
    }

    private Hardware() {}

    static native void resizeWindow(int width, int height);

    static native void destroyWindow();

    /** How many windows the game has taken and not given back. */
    static native int windowsHeld();

    /** Counts frames, whether or not there was a window to show them. */
    static native int swaps();

    /** The last frame as RGBA bytes, bottom row first. False if none has been shown at this size. */
    static native boolean readScreen(int[] pixels);

    /** As when headphones are plugged in. */
    static native void changeAudioDevice();

    static native int audioBursts();

    /** The loudest sample since the last call. */
    static native float takeAudioPeak();
}
