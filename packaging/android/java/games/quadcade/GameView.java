package games.quadcade;

import android.content.Context;
import android.content.res.Configuration;
import android.view.DisplayCutout;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import android.view.WindowInsets;
import games.quadcade.Engine.Phase;

/** Fills the window, and passes its surface, its insets, touches and keys to the engine. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
    private final Engine engine;

    GameView(Context context, Engine engine) {
        super(context);
        this.engine = engine;
        getHolder().addCallback(this);
        setFocusableInTouchMode(true);
        setDefaultFocusHighlightEnabled(false);
    }

    /** Nothing to do: {@link #surfaceChanged} always follows, with the size. */
    @Override
    public void surfaceCreated(SurfaceHolder holder) {}

    @Override
    public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
        engine.surfaceReady(holder.getSurface(), width, height);
    }

    @Override
    public void surfaceDestroyed(SurfaceHolder holder) {
        engine.surfaceLost(holder.getSurface());
    }

    /** The density may have changed. */
    @Override
    protected void onConfigurationChanged(Configuration configuration) {
        super.onConfigurationChanged(configuration);
        requestApplyInsets();
    }

    @Override
    @SuppressWarnings("deprecation") // Their successors need Android 11.
    public WindowInsets onApplyWindowInsets(WindowInsets insets) {
        DisplayCutout notch = insets.getDisplayCutout();
        engine.setDisplay(
                getResources().getDisplayMetrics().density,
                Math.max(insets.getSystemWindowInsetLeft(), notch == null ? 0 : notch.getSafeInsetLeft()),
                Math.max(insets.getSystemWindowInsetTop(), notch == null ? 0 : notch.getSafeInsetTop()),
                Math.max(insets.getSystemWindowInsetRight(), notch == null ? 0 : notch.getSafeInsetRight()),
                Math.max(insets.getSystemWindowInsetBottom(), notch == null ? 0 : notch.getSafeInsetBottom()));
        return insets;
    }

    @Override
    public boolean onTouchEvent(MotionEvent event) {
        switch (event.getActionMasked()) {
            case MotionEvent.ACTION_DOWN:
            case MotionEvent.ACTION_POINTER_DOWN:
                pass(event, event.getActionIndex(), Phase.DOWN);
                return true;
            case MotionEvent.ACTION_UP:
            case MotionEvent.ACTION_POINTER_UP:
                pass(event, event.getActionIndex(), Phase.UP);
                return true;
            case MotionEvent.ACTION_MOVE:
                passAll(event, Phase.MOVED);
                return true;
            case MotionEvent.ACTION_CANCEL:
                passAll(event, Phase.CANCELLED);
                return true;
            default:
                return false;
        }
    }

    private void passAll(MotionEvent event, Phase phase) {
        for (int index = 0; index < event.getPointerCount(); index++) {
            pass(event, index, phase);
        }
    }

    private void pass(MotionEvent event, int index, Phase phase) {
        engine.touch(event.getPointerId(index), phase, event.getX(index), event.getY(index));
    }

    @Override
    public boolean onKeyDown(int key, KeyEvent event) {
        if (belongsToAndroid(event)) {
            return false;
        }
        engine.keyDown(key, event.getUnicodeChar());
        return true;
    }

    @Override
    public boolean onKeyUp(int key, KeyEvent event) {
        if (belongsToAndroid(event)) {
            return false;
        }
        engine.keyUp(key);
        return true;
    }

    /** Volume, Back and the like; and a gamepad's buttons, which Android sends again as keys when they go unused. */
    private static boolean belongsToAndroid(KeyEvent event) {
        return event.isSystem() || KeyEvent.isGamepadButton(event.getKeyCode());
    }
}
