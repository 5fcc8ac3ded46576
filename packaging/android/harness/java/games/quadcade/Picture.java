package games.quadcade;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.imageio.ImageIO;

/** What is on the screen. Its words are read with Tesseract, so that scenarios need know no layout. */
final class Picture {
    /** In pixels. Now and then Tesseract gives a word the box of a whole column. */
    private static final int TALLEST_WORD = 60;
    private static final int WIDEST_STROKE = 18;

    private record Word(String text, Spot middle) {}

    private final BufferedImage image;

    Picture(Posture posture) {
        int[] pixels = new int[posture.width * posture.height];
        image = new BufferedImage(posture.width, posture.height, BufferedImage.TYPE_INT_RGB);
        if (Hardware.readScreen(pixels)) {
            for (int at = 0; at < pixels.length; at++) {
                int row = posture.height - 1 - at / posture.width;
                image.setRGB(at % posture.width, row, Integer.reverseBytes(pixels[at]) >>> 8);
            }
        }
    }

    void save(Path file) {
        try {
            ImageIO.write(image, "png", file.toFile());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The middle of the first place where these words stand in a row, in any letter case. */
    Optional<Spot> find(String phrase) {
        String wanted = plain(phrase);
        return find(wanted, read(lightText())).or(() -> find(wanted, read(darkText())));
    }

    /** Tesseract wants dark on light, a byte to a pixel. */
    private byte[] lightText() {
        int[] brightness = brightness();
        byte[] page = new byte[brightness.length];
        for (int at = 0; at < page.length; at++) {
            page[at] = (byte) Math.min(255, Math.max(0, (220 - brightness[at]) * 2));
        }
        return page;
    }

    /** The text on bright buttons: short dark runs in a row of pixels. */
    private byte[] darkText() {
        int[] brightness = brightness();
        byte[] page = new byte[brightness.length];
        Arrays.fill(page, (byte) 255);
        for (int at = 0, darkSince = 0; at < page.length; at++) {
            if (brightness[at] > 140) {
                if (at - darkSince <= WIDEST_STROKE) {
                    Arrays.fill(page, darkSince, at, (byte) 0);
                }
                darkSince = at + 1;
            }
        }
        return page;
    }

    private int[] brightness() {
        int[] colours = image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth());
        return Arrays.stream(colours)
                .map(rgb -> Math.max(rgb >> 16 & 255, Math.max(rgb >> 8 & 255, rgb & 255)))
                .toArray();
    }

    /** Spaces do not count, because Tesseract misses narrow ones. */
    private static Optional<Spot> find(String wanted, List<Word> words) {
        for (int first = 0; first < words.size(); first++) {
            Spot start = words.get(first).middle;
            String joined = "";
            for (Word word : words.subList(first, words.size())) {
                joined += word.text;
                if (!wanted.startsWith(joined) || Math.abs(word.middle.y() - start.y()) > TALLEST_WORD / 4) {
                    break;
                }
                if (joined.equals(wanted)) {
                    return Optional.of(start.towards(word.middle, 0.5f));
                }
            }
        }
        return Optional.empty();
    }

    private List<Word> read(byte[] page) {
        ProcessBuilder command = new ProcessBuilder("tesseract", "-", "-", "--psm", "11", "--dpi", "240", "tsv");
        command.environment().put("OMP_THREAD_LIMIT", "1");
        try {
            Process reader = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            try (OutputStream input = reader.getOutputStream()) {
                String header = "P5 " + image.getWidth() + " " + image.getHeight() + " 255\n";
                input.write(header.getBytes(StandardCharsets.US_ASCII));
                input.write(page);
            }
            return words(new String(reader.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The table's last columns are left, top, width, height, confidence and text. */
    private static List<Word> words(String table) {
        List<Word> words = new ArrayList<>();
        for (String[] row : table.lines().skip(1).map(line -> line.split("\t")).toList()) {
            String text = row.length < 12 ? "" : plain(row[11]);
            if (!text.isEmpty() && Integer.parseInt(row[9]) <= TALLEST_WORD) {
                float x = Float.parseFloat(row[6]) + Float.parseFloat(row[8]) / 2;
                float y = Float.parseFloat(row[7]) + Float.parseFloat(row[9]) / 2;
                words.add(new Word(text, new Spot(x, y)));
            }
        }
        return words;
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
    }
}
