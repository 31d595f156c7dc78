package dev.logit.domain.cell;

import static java.nio.charset.StandardCharsets.US_ASCII;

/** Rounds plain ASCII, such as {@code -12.5e3}, to the nearest double. */
@FunctionalInterface
public interface DecimalParser {
    DecimalParser JDK = (text, from, length) -> Double.parseDouble(new String(text, from, length, US_ASCII));

    double parse(byte[] text, int from, int length);
}
