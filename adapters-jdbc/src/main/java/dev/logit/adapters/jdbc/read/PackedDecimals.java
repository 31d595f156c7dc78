package dev.logit.adapters.jdbc.read;

import dev.logit.application.source.RowWriter;

/**
 * Spells PostgreSQL's binary NUMERIC digit for digit. It is four 16-bit words (the number of groups, the power of
 * 10,000 of the first, the sign, the decimals to show) and then the groups of four digits.
 */
final class PackedDecimals {
    private static final int NEGATIVE = 0x4000;
    private static final int NOT_A_NUMBER = 0xC000;
    private static final int INFINITY = 0xD000;
    private static final int FIRST_GROUP = 4;

    private byte[] text = new byte[64];

    void add(byte[] message, int at, RowWriter rows) {
        int groups = word(message, at, 0);
        int weight = (short) word(message, at, 1);
        int sign = word(message, at, 2);
        int scale = word(message, at, 3);
        if (sign >= NOT_A_NUMBER) {
            rows.real(
                    sign == NOT_A_NUMBER
                            ? Double.NaN
                            : sign == INFINITY ? Double.POSITIVE_INFINITY : Double.NEGATIVE_INFINITY);
            return;
        }
        int highest = Math.max(weight, 0);
        int point = 1 + 4 * (highest + 1);
        if (text.length < point + scale + 4) {
            text = new byte[2 * (point + scale + 4)];
        }
        text[point] = '.';
        for (int power = highest; 4 * power > -scale - 4; power--) {
            int index = weight - power;
            int group = index >= 0 && index < groups ? word(message, at, FIRST_GROUP + index) : 0;
            int end = point - 4 * power + (power < 0 ? 1 : 0);
            for (int digit = 1; digit <= 4; digit++) {
                text[end - digit] = (byte) ('0' + group % 10);
                group /= 10;
            }
        }
        int start = 1;
        while (start < point - 1 && text[start] == '0') {
            start++;
        }
        if (sign == NEGATIVE) {
            text[--start] = '-';
        }
        rows.text(text, start, scale == 0 ? point : point + 1 + scale);
    }

    private static int word(byte[] message, int at, int index) {
        return (message[at + 2 * index] & 0xff) << 8 | (message[at + 2 * index + 1] & 0xff);
    }
}
