package games.quadcade;

import static games.quadcade.Player.expect;

import games.quadcade.Engine.Phase;
import java.io.IOException;
import java.util.List;

/** Scenarios of playing by touch. What a touch did is read from the saved game. */
final class Touches {
    private static final String PADDLE = "paddles:.*?\\bx:";
    private static final String PIECE = "falling:.*?\\bx:";
    private static final String FACING = "falling:.*?facing:(\\w+)";

    private Touches() {}

    /** The paddle follows a finger that is nowhere near it, and a tap launches. */
    static void drag(Phone phone, Player player) throws IOException {
        player.open("Bricks(name: \"Slow Wall\", speed: 0.5, lives: 99, grid: [\"99999999\", \"rrrrrrrr\"])");
        player.see("Slow Wall");
        player.await("a tap to launch the ball", () -> {
            phone.tap(phone.posture.at(0.5, 0.8));
            return SavedGame.of(phone).json().matches("(?s).*score:[1-9].*");
        });
        for (Posture posture : Posture.values()) {
            phone.turn(posture);
            phone.drag(posture.at(0.7, 0.4), posture.at(0.3, 0.4));
            player.awaitPlay();
            long left = SavedGame.of(phone).number(PADDLE);
            phone.drag(posture.at(0.3, 0.4), posture.at(0.7, 0.4));
            player.await("the paddle to go right", () -> SavedGame.of(phone).number(PADDLE) > 2 * left);
        }
    }

    /** One stroke turns the snake up, right and down. Its body remembers the way that it went. */
    static void swipes(Phone phone, Player player) throws IOException {
        String empty = ("\"" + ".".repeat(60) + "\", ").repeat(30);
        String grid = empty + "\"" + ".".repeat(30) + ">" + ".".repeat(29) + "\", " + empty;
        player.open("Snake(speed: 3, length: 50, food: 0, grid: [" + grid + "])");
        player.awaitPlay();
        Posture screen = phone.posture;
        phone.drag(screen.at(0.3, 0.7), screen.at(0.3, 0.5), screen.at(0.7, 0.5), screen.at(0.7, 0.7));
        for (String heading : List.of("Up", "Down")) {
            player.await("a step " + heading, () -> SavedGame.of(phone).json().contains("entered:" + heading));
        }
    }

    /** One finger shifts the piece, and another turns it before the first is lifted. */
    static void fingers(Phone phone, Player player) throws IOException {
        player.open("Stack(pieces: \"TT\")");
        player.awaitPlay();
        SavedGame before = SavedGame.of(phone);
        Posture screen = phone.posture;
        phone.touch(0, Phase.DOWN, screen.at(0.4, 0.6));
        phone.touch(1, Phase.DOWN, screen.at(0.7, 0.5));
        phone.touch(0, Phase.MOVED, screen.at(0.25, 0.6));
        phone.touch(1, Phase.UP, screen.at(0.7, 0.5));
        player.awaitPlay();
        SavedGame after = SavedGame.of(phone);
        expect("the piece to go left", after.number(PIECE) < before.number(PIECE));
        expect("the piece to turn", !after.text(FACING).equals(before.text(FACING)));
    }
}
