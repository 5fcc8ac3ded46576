package games.quadcade;

import games.quadcade.Engine.Phase;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Scanner;

/** Works the phone by commands on standard input, to see what a screen looks like. docs/android.md lists them. */
final class Remote {
    private Remote() {}

    public static void main(String[] arguments) {
        Phone phone = new Phone(Path.of(arguments[0]));
        Player player = new Player(phone);
        phone.launch();
        Scanner input = new Scanner(System.in).useLocale(Locale.ROOT);
        while (input.hasNext()) {
            String command = input.next();
            switch (command) {
                case "wait" -> phone.pass((int) (input.nextDouble() * 1000));
                case "tap" -> phone.tap(spot(input));
                case "press" -> player.press(input.nextLine().trim());
                case "drag" -> phone.drag(spot(input), spot(input));
                case "down", "moved", "up" -> phone.touch(input.nextInt(), named(Phase.class, command), spot(input));
                case "upright", "sideways" -> phone.turn(named(Posture.class, command));
                case "back" -> phone.engine.back();
                case "home" -> phone.toBackground();
                case "return" -> phone.toForeground();
                case "clipboard" -> phone.clipboard = input.nextLine().trim();
                case "file" -> phone.fileToPick = Path.of(input.nextLine().trim());
                case "shot" -> phone.look().save(Path.of(input.nextLine().trim()));
                default -> throw new IllegalArgumentException("there is no command " + command);
            }
        }
        phone.sent.forEach(System.out::println);
        Runtime.getRuntime().halt(0);
    }

    private static Spot spot(Scanner input) {
        return new Spot(input.nextFloat(), input.nextFloat());
    }

    private static <E extends Enum<E>> E named(Class<E> kind, String name) {
        return Enum.valueOf(kind, name.toUpperCase(Locale.ROOT));
    }
}
