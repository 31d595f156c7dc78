package dev.logit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class BytesTest {
    private static final byte[] NEIGHBOURS = {
        '\n', '\r', '"', '#', '!', 0, 1, 9, 11, 12, 14, 'a', (byte) 0x8a, (byte) 0xa2
    };

    @Property(seed = "11", tries = 2000)
    void agreesWithTheJdkOnAnyRange(@ForAll long seed) {
        Random random = new Random(seed);
        byte[] text = new byte[random.nextInt(70)];
        for (int at = 0; at < text.length; at++) {
            text[at] = NEIGHBOURS[random.nextInt(NEIGHBOURS.length)];
        }
        int to = random.nextInt(text.length + 1);
        int from = random.nextInt(to + 1);
        String range = new String(text, from, to - from, ISO_8859_1);

        assertThat(Bytes.countLineEnds(text, from, to))
                .isEqualTo((range + "x").lines().count() - 1);
        assertThat(Bytes.find(text, from, to, '"')).isEqualTo(from + (range + '"').indexOf('"'));
        assertThat(Bytes.holdsEither(text, to, '!', '\t'))
                .isEqualTo(new String(text, 0, to, ISO_8859_1).matches("(?s).*[!\t].*"));
    }
}
