package games.quadcade;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import javax.imageio.ImageIO;

/** What is on the screen. Its words are read with Tesseract, so that scenarios need know no layout. */
final class Picture {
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
        List<String> wanted = List.of(phrase.toLowerCase(Locale.ROOT).split(" "));
        // Tesseract reads dark on light. Most text is light on dark, but a chosen button is the reverse.
        IntUnaryOperator lightText = brightness -> Math.min(255, Math.max(0, (220 - brightness) * 2));
        IntUnaryOperator darkText = brightness -> Math.min(255, Math.max(0, (brightness - 40) * 2));
        return find(wanted, read(lightText)).or(() -> find(wanted, read(darkText)));
    }

    private static Optional<Spot> find(List<String> wanted, List<Word> words) {
        int first = Collections.indexOfSubList(words.stream().map(Word::text).toList(), wanted);
        if (first < 0) {
            return Optional.empty();
        }
        return Optional.of(words.get(first).middle.towards(words.get(first + wanted.size() - 1).middle, 0.5f));
    }

    private List<Word> read(IntUnaryOperator shade) {
        ProcessBuilder command = new ProcessBuilder("tesseract", "-", "-", "--psm", "11", "--dpi", "240", "tsv");
        command.environment().put("OMP_THREAD_LIMIT", "1");
        try {
            Process reader = command.redirectError(ProcessBuilder.Redirect.DISCARD).start();
            try (OutputStream input = reader.getOutputStream()) {
                writeGrey(input, shade);
            }
            return words(new String(reader.getInputStream().readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private void writeGrey(OutputStream output, IntUnaryOperator shade) throws IOException {
        int width = image.getWidth();
        int height = image.getHeight();
        output.write("P5 %d %d 255\n".formatted(width, height).getBytes(StandardCharsets.US_ASCII));
        for (int colour : image.getRGB(0, 0, width, height, null, 0, width)) {
            output.write(shade.applyAsInt(Math.max(colour >> 16 & 255, Math.max(colour >> 8 & 255, colour & 255))));
        }
    }

    /** The table's last columns are left, top, width, height, confidence and text. */
    private static List<Word> words(String table) {
        List<Word> words = new ArrayList<>();
        for (String[] row : table.lines().skip(1).map(line -> line.split("\t")).toList()) {
            String text = row.length < 12 ? "" : row[11].toLowerCase(Locale.ROOT).replaceAll("[^a-z0-9]", "");
            if (!text.isEmpty()) {
                float x = Float.parseFloat(row[6]) + Float.parseFloat(row[8]) / 2;
                float y = Float.parseFloat(row[7]) + Float.parseFloat(row[9]) / 2;
                words.add(new Word(text, new Spot(x, y)));
            }
        }
        return words;
    }
}
