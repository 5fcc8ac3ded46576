package games.quadcade;

import java.util.concurrent.Executor;

/** Carries the game thread's requests to the main thread, and there to the current activity if there is one. */
final class Relay implements Services {
    private enum Kind { LEAVE, SHARE, PASTE, PICK_FILE, EXPORT }

    private final Executor mainThread;
    /** For the main thread only. */
    Services target;

    Relay(Executor mainThread) {
        this.mainThread = mainThread;
    }

    @Override
    public void leave() {
        post(Kind.LEAVE, "", "");
    }

    @Override
    public void share(String text) {
        post(Kind.SHARE, "", text);
    }

    @Override
    public void paste() {
        post(Kind.PASTE, "", "");
    }

    @Override
    public void pickFile() {
        post(Kind.PICK_FILE, "", "");
    }

    @Override
    public void export(String name, String text) {
        post(Kind.EXPORT, name, text);
    }

    private void post(Kind kind, String name, String text) {
        mainThread.execute(new Runnable() {
            @Override
            public void run() {
                if (target == null) {
                    return;
                }
                switch (kind) {
                    case LEAVE: target.leave(); break;
                    case SHARE: target.share(text); break;
                    case PASTE: target.paste(); break;
                    case PICK_FILE: target.pickFile(); break;
                    case EXPORT: target.export(name, text); break;
                }
            }
        });
    }
}
