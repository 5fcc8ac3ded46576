package quad_native;

/** The entry points of miniquad that Quadcade uses. miniquad fixes their names, and needs them called on one thread. */
public final class QuadNative {
    private QuadNative() {}

    /** Starts the game thread, which spins until it has a surface and a size. Works once in a process. */
    public static native void activityOnCreate(Object owner);

    public static native void activityOnResume();

    public static native void activityOnPause();

    public static native void surfaceOnSurfaceCreated(Object surface);

    public static native void surfaceOnSurfaceChanged(Object surface, int width, int height);

    public static native void surfaceOnTouch(int finger, int phase, float x, float y);

    public static native void surfaceOnKeyDown(int key);

    public static native void surfaceOnKeyUp(int key);

    public static native void surfaceOnCharacter(int codePoint);
}
