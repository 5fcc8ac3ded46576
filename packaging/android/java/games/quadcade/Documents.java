package games.quadcade;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import android.widget.Toast;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Files in and out through Android's picker, which needs no permission. */
final class Documents {
    private static final int OPEN = 1;
    private static final int SAVE = 2;

    private final Activity activity;
    private final Engine engine;

    Documents(Activity activity, Engine engine) {
        this.activity = activity;
        this.engine = engine;
    }

    /** Any file will do, since Android knows no type for a level. */
    void pick() {
        ask(OPEN, new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"));
    }

    void export(String name, String text) {
        try {
            Files.write(outgoing(), text.getBytes(StandardCharsets.UTF_8));
        } catch (IOException failure) {
            tell(R.string.cannot_save);
            return;
        }
        // As "text/plain" the name would gain ".txt".
        Intent create = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/octet-stream");
        ask(SAVE, create.putExtra(Intent.EXTRA_TITLE, name));
    }

    /** The text waits in a file, because Android can end the process while the picker is open. */
    private Path outgoing() {
        return new File(activity.getCacheDir(), "outgoing").toPath();
    }

    private void ask(int request, Intent intent) {
        try {
            activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
        } catch (ActivityNotFoundException failure) {
            tell(R.string.no_picker);
        }
    }

    /** A document may be in the cloud, so it gets a thread. Whatever its provider throws arrives here unchecked. */
    void chosen(int request, Uri document) {
        new Thread("document") {
            @Override
            public void run() {
                try {
                    if (request == OPEN) {
                        open(document);
                    } else {
                        save(document);
                    }
                } catch (IOException | RuntimeException failure) {
                    tell(request == OPEN ? R.string.cannot_open : R.string.cannot_save);
                }
            }
        }.start();
    }

    private void open(Uri document) throws IOException {
        String name = nameOf(document);
        try (InputStream file = activity.getContentResolver().openInputStream(document)) {
            byte[] bytes = Engine.readPicked(file);
            activity.runOnUiThread(new Runnable() {
                @Override
                public void run() {
                    engine.picked(name, bytes);
                }
            });
        }
    }

    private String nameOf(Uri document) {
        String[] columns = {OpenableColumns.DISPLAY_NAME};
        try (Cursor row = activity.getContentResolver().query(document, columns, null, null)) {
            String name = row != null && row.moveToFirst() ? row.getString(0) : null;
            return name == null ? "Stage" : name;
        }
    }

    private void save(Uri document) throws IOException {
        // "t" cuts short a longer file that is being replaced.
        try (OutputStream file = activity.getContentResolver().openOutputStream(document, "wt")) {
            Files.copy(outgoing(), file);
        }
        tell(R.string.saved);
    }

    private void tell(int message) {
        activity.runOnUiThread(new Runnable() {
            @Override
            public void run() {
                Toast.makeText(activity, message, Toast.LENGTH_LONG).show();
            }
        });
    }
}
