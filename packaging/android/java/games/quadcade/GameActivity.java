package games.quadcade;

import android.app.Activity;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.view.View;
import android.widget.Toast;
import android.window.OnBackInvokedCallback;
import android.window.OnBackInvokedDispatcher;

/** The app's one screen. */
public final class GameActivity extends Activity implements Services {
    /** An intent and everything else in flight share 1 MB, at two bytes a character. */
    private static final int LONGEST_SHARED_TEXT = 100_000;

    private static Engine engine;

    private Documents documents;

    @Override
    protected void onCreate(Bundle state) {
        super.onCreate(state);
        if (engine == null) {
            engine = new Engine(getFilesDir(), getMainExecutor());
        }
        engine.attach(this);
        documents = new Documents(this, engine);

        GameView view = new GameView(this, engine);
        setContentView(view);
        view.requestFocus();
        hideSystemBars();
        setVolumeControlStream(AudioManager.STREAM_MUSIC);
        if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
            BackGesture.register(this);
        }
    }

    @Override
    protected void onResume() {
        super.onResume();
        engine.setResumed(true);
    }

    @Override
    protected void onPause() {
        engine.setResumed(false);
        super.onPause();
    }

    @Override
    protected void onDestroy() {
        if (engine.serves(this)) {
            engine.detach();
        }
        super.onDestroy();
    }

    @Override
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (engine.serves(this)) {
            engine.setFocused(focused);
        }
        if (focused) {
            hideSystemBars();
        }
    }

    /** A swipe from an edge then shows the bars, and does not leave a game by accident. */
    @SuppressWarnings("deprecation") // Its successor needs Android 11.
    private void hideSystemBars() {
        getWindow().getDecorView().setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                | View.SYSTEM_UI_FLAG_FULLSCREEN
                | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION
                | View.SYSTEM_UI_FLAG_LAYOUT_FULLSCREEN
                | View.SYSTEM_UI_FLAG_LAYOUT_HIDE_NAVIGATION);
    }

    /** Back, before Android 13. */
    @Override
    @SuppressWarnings("deprecation")
    public void onBackPressed() {
        engine.back();
    }

    /** Back, from Android 13. A class of its own, so that older versions never load it. */
    private static final class BackGesture implements OnBackInvokedCallback {
        static void register(Activity activity) {
            activity.getOnBackInvokedDispatcher()
                    .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, new BackGesture());
        }

        @Override
        public void onBackInvoked() {
            engine.back();
        }
    }

    @Override
    public void leave() {
        finish();
    }

    @Override
    public void share(String text) {
        if (text.length() > LONGEST_SHARED_TEXT) {
            Toast.makeText(this, R.string.cannot_share, Toast.LENGTH_LONG).show();
            return;
        }
        Intent send = new Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text);
        startActivity(Intent.createChooser(send, null));
    }

    @Override
    public void paste() {
        ClipData clip = ((ClipboardManager) getSystemService(CLIPBOARD_SERVICE)).getPrimaryClip();
        CharSequence text = clip == null || clip.getItemCount() == 0 ? null : clip.getItemAt(0).getText();
        engine.pasted(text == null ? "" : text.toString());
    }

    @Override
    public void pickFile() {
        documents.pick();
    }

    @Override
    public void export(String name, String text) {
        documents.export(name, text);
    }

    @Override
    protected void onActivityResult(int request, int result, Intent answer) {
        if (result == RESULT_OK && answer != null && answer.getData() != null) {
            documents.chosen(request, answer.getData());
        }
    }
}
