package dev.logit.adapters.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Settings;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class CsvPropertiesTest {
    private static final List<String> PIECES = List.of(
            "a", "7", "-1.5", ",", ";", "\t", "|", "\"", "\n", "\r", "\r\n", " ", "=", "\u00e9", "\ud83d\ude00");
    private static final List<String> DELIMITERS = List.of(",", ";", "\t", "|");

    @Property(seed = "21", tries = 500)
    void readsBackAnyTableUnderAnySplit(@ForAll long seed, @ForAll @IntRange(min = 1, max = 300) int splitSize)
            throws IOException {
        Random random = new Random(seed);
        List<String> names = names(random);
        List<List<String>> rows = rows(random, names.size());

        Reading reading = Reading.of(write(names, rows, random).getBytes(UTF_8), splitSize);

        assertThat(reading.names()).isEqualTo(names);
        assertThat(reading.rows()).isEqualTo(rows);
        long line = 2;
        for (int row = 0; row < rows.size(); row++) {
            assertThat(reading.lines().get(row)).isEqualTo(line);
            line += (String.join(",", rows.get(row)) + ".").lines().count();
        }
    }

    /** The tokeniser drops spaces and tabs around a cell, and must not when one of them is the delimiter. */
    @Property(seed = "23", tries = 300)
    void readsBackAnyTableUnderAStatedDelimiter(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        String delimiter = pick(random, List.of(" ", "\t", "\1", ".", "-", "\\", "'"));
        List<String> names = names(random);
        List<List<String>> rows = rows(random, names.size());
        String text = Writing.csv(names, rows, Settings.NONE.with("raw", "true").with("delimiter", delimiter));

        assertThat(Reading.of(text, "delimiter", delimiter).rows()).isEqualTo(rows);
    }

    /** Splits without a blank are cut without looking for any, so one row's blanks must be noticed in any split. */
    @Property(seed = "24", tries = 200)
    void dropsTheBlanksAroundOneCellOfMany(@ForAll long seed, @ForAll @IntRange(min = 1, max = 300) int splitSize) {
        Random random = new Random(seed);
        String delimiter = pick(random, DELIMITERS);
        String blank = delimiter.equals("\t") || random.nextBoolean() ? " " : "\t";
        List<String> lines = new ArrayList<>(Collections.nCopies(40, "1" + delimiter + "2"));
        lines.set(
                random.nextInt(40), "1" + delimiter + pick(random, List.of(blank + "2", "2" + blank, blank + "\"2\"")));
        String text = "a" + delimiter + "b\n" + String.join("\n", lines);

        assertThat(Reading.of(text.getBytes(UTF_8), splitSize).rows())
                .hasSize(40)
                .containsOnly(List.of("1", "2"));
    }

    /** The tokeniser takes 64 KiB at a time. */
    @Property(seed = "25", tries = 30)
    void readsRowsThatEndAtOrCrossTheTokenisersBuffer(@ForAll long seed) {
        Random random = new Random(seed);
        String ending = pick(random, List.of("\n", "\r\n", "\r"));
        List<List<String>> rows = Stream.generate(() ->
                        List.of("1", "x".repeat((1 << (15 + random.nextInt(2))) - random.nextInt(7))))
                .limit(12)
                .toList();
        String text = "a,b" + ending
                + rows.stream().map(row -> String.join(",", row) + ending).collect(joining());
        Reading reading = Reading.of(text.getBytes(UTF_8), 1 << 20);

        assertThat(reading.rows()).isEqualTo(rows);
        assertThat(reading.lines()).isEqualTo(LongStream.range(2, 14).boxed().toList());
    }

    @Property(seed = "22", tries = 2000)
    void givesTheSameRowsOrCleanErrorForDamagedTextUnderAnySplit(@ForAll long seed) throws IOException {
        Random random = new Random(seed);
        List<String> names = names(random);
        StringBuilder text = new StringBuilder(write(names, rows(random, names.size()), random));
        for (int change = random.nextInt(4); change >= 0; change--) {
            int at = random.nextInt(text.length() + 1);
            text.replace(at, at + random.nextInt(3), random.nextBoolean() ? "" : pick(random, PIECES));
        }
        byte[] content = text.toString().getBytes(UTF_8);
        if (content.length > 0 && random.nextInt(4) == 0) {
            content[random.nextInt(content.length)] = (byte) random.nextInt();
        }
        String noHeader = Boolean.toString(random.nextInt(4) == 0);

        assertThat(outcome(content, 1 + random.nextInt(60), noHeader)).isEqualTo(outcome(content, 1 << 16, noHeader));
    }

    private static Object outcome(byte[] content, int splitSize, String noHeader) {
        try {
            return Reading.of(content, splitSize, "no-header", noHeader);
        } catch (LogitException refusal) {
            assertThat(refusal.kind()).isEqualTo(LogitException.Kind.DATA);
            assertThat(refusal).hasMessageStartingWith("standard input ");
            return refusal.getMessage();
        }
    }

    private static String write(List<String> names, List<List<String>> rows, Random random) throws IOException {
        return Writing.csv(names, rows, Settings.NONE.with("raw", "true").with("delimiter", pick(random, DELIMITERS)));
    }

    private static List<String> names(Random random) {
        return IntStream.rangeClosed(0, random.nextInt(5))
                .mapToObj(column -> "name" + column)
                .toList();
    }

    /** Any rows but those of separators alone, which are skipped by design. */
    private static List<List<String>> rows(Random random, int width) {
        return Stream.generate(
                        () -> Stream.generate(() -> cell(random)).limit(width).toList())
                .filter(row -> width == 1 || !String.join("", row).isEmpty())
                .limit(random.nextInt(25))
                .toList();
    }

    private static String cell(Random random) {
        return Stream.generate(() -> pick(random, PIECES))
                .limit(random.nextInt(5))
                .collect(joining());
    }

    private static String pick(Random random, List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
