package games.quadcade;

/** What the game asks of the device. src/platform/host/android/java.rs calls these by name. */
interface Services {
    void leave();

    void share(String text);

    /** Answered by {@link Engine#pasted}. */
    void paste();

    /** Answered by {@link Engine#picked}, unless the player cancels. */
    void pickFile();

    void export(String name, String text);
}
