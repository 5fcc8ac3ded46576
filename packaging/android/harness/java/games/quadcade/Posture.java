package games.quadcade;

/** A phone of 360 by 800 dp, with a notch of 32 dp and a navigation bar of 48. Sizes are in pixels. */
enum Posture {
    UPRIGHT(540, 1200, 0, 48, 0, 72),
    SIDEWAYS(1200, 540, 48, 0, 72, 0);

    static final float DENSITY = 1.5f;

    final int width;
    final int height;
    final int left;
    final int top;
    final int right;
    final int bottom;

    Posture(int width, int height, int left, int top, int right, int bottom) {
        this.width = width;
        this.height = height;
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
    }

    Spot at(double across, double down) {
        return new Spot((float) (across * width), (float) (down * height));
    }

    boolean isSafe(Spot spot) {
        return spot.x() >= left && spot.x() <= width - right && spot.y() >= top && spot.y() <= height - bottom;
    }
}
