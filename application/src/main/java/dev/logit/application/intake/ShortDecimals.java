package dev.logit.application.intake;

import static dev.logit.application.intake.DecimalShape.LEADING_ZERO;
import static dev.logit.application.intake.DecimalShape.LENGTH;
import static dev.logit.application.intake.DecimalShape.MISFIT;
import static dev.logit.application.intake.DecimalShape.PLACE;
import static dev.logit.application.intake.DecimalShape.POINT;

import dev.logit.application.source.Batch;
import dev.logit.domain.cell.NumberReader;
import dev.logit.domain.cell.Numeral;
import dev.logit.domain.cell.Octets;
import java.util.Arrays;

/**
 * Reads the cells that most columns of numbers are made of: up to 15 characters that are digits, but for a leading minus
 * and one point. All others are left to {@link NumberReader}. One reader serves one thread.
 *
 * <p>A cell is taken as one or two {@link Octets}, and a whole column goes through one small step after another. No step
 * has a branch, and all but the first and the last are short enough for the JIT to turn into vector instructions. As one
 * loop they take over twice the time.
 */
final class ShortDecimals {
    private static final long POINT_AS_DIGIT = '.' ^ '0';

    /** Each row's {@link DecimalShape}, as far as it is known. */
    private long[] shapes = new long[0];

    private long[] firstOctets = shapes;
    private long[] secondOctets = shapes;
    private int rows;

    /** Reads a column of text. A cell of another form gets {@link Numeral#NONE}, and no value worth keeping. */
    void read(Batch batch, int column, double[] values, byte[] numerals) {
        rows = batch.rows();
        if (shapes.length < rows) {
            shapes = new long[rows];
            firstOctets = new long[rows];
            secondOctets = new long[rows];
        }
        fetch(batch, column);
        boolean twoOctets = readLengths();
        readLeads();
        spell(firstOctets, 0);
        if (twoOctets) {
            fetchSecond(batch, column);
            spell(secondOctets, Long.BYTES);
        } else {
            Arrays.fill(secondOctets, 0, rows, 0);
        }
        finish(values, numerals);
    }

    private void fetch(Batch batch, int column) {
        byte[] text = batch.bytes();
        for (int row = 0; row < rows; row++) {
            int start = batch.start(row, column);
            int length = batch.end(row, column) - start;
            shapes[row] = length;
            firstOctets[row] = Octets.at(text, start);
        }
    }

    private void fetchSecond(Batch batch, int column) {
        byte[] text = batch.bytes();
        for (int row = 0; row < rows; row++) {
            secondOctets[row] = Octets.at(text, batch.start(row, column) + Long.BYTES);
        }
    }

    /** Turns the cells' lengths into shapes, and returns whether any reaches into a second octet. */
    private boolean readLengths() {
        long any = 0;
        for (int row = 0; row < rows; row++) {
            long length = (shapes[row] - 1) << LENGTH;
            long fits = same(length >>> PLACE, 0);
            shapes[row] = (length & -fits) | (1 - fits) << MISFIT;
            any |= shapes[row];
        }
        return (any & Long.BYTES << LENGTH) != 0;
    }

    /** Notes a minus and a leading zero, and turns the minus into a zero. */
    private void readLeads() {
        for (int row = 0; row < rows; row++) {
            long octet = firstOctets[row];
            long minus = same(octet & 0xff, '-');
            long zero = same(octet & 0xff, '0') | same(octet & 0xffff, '0' << Byte.SIZE | '-');
            shapes[row] |= zero << LEADING_ZERO | minus;
            firstOctets[row] = octet + minus * ('0' - '-');
        }
    }

    /**
     * Turns octets into the numbers that their digits spell, and adds their points to the shapes.
     *
     * @param preceding how many bytes of the cell come before the octet
     */
    private void spell(long[] octets, int preceding) {
        toDigits(octets, preceding);
        findMisfits(octets);
        placePoints(octets, preceding);
        // A second octet always gives seven digits: where it has no point to drop, it drops its last byte.
        dropPoints(octets, preceding == 0 ? 0 : 1);
        joinDigits(octets);
    }

    /** Each digit becomes its value, and each byte past the cell's end becomes 0. */
    private void toDigits(long[] octets, int preceding) {
        // Adding a length to a byte of this sets its high bit if the cell reaches that far.
        long reaches = 0x797a7b7c7d7e7f80L - Octets.allOf(preceding);
        for (int row = 0; row < rows; row++) {
            long lengths = ((shapes[row] >>> LENGTH) & 15) * Octets.allOf(1);
            long inside = ((lengths + reaches) & Octets.HIGH_BITS) >>> 7;
            octets[row] = (octets[row] ^ Octets.allOf('0')) & (inside * 0xff);
        }
    }

    private void findMisfits(long[] octets) {
        for (int row = 0; row < rows; row++) {
            long point = nonDigits(octets[row]);
            long wrong = (point & (point - 1)) | ((octets[row] & (point * 0xff)) ^ (point * POINT_AS_DIGIT));
            shapes[row] |= ((wrong | -wrong) >>> 63) << MISFIT;
        }
    }

    private void placePoints(long[] octets, int preceding) {
        // A point's bit moves the byte of this that holds its place to the top of the product.
        long places = 0x0001020304050607L + Octets.allOf(preceding + (1 << (POINT - PLACE)));
        for (int row = 0; row < rows; row++) {
            shapes[row] += ((nonDigits(octets[row]) * places) >>> 56) << PLACE;
        }
    }

    /** The digits before a point move up by a byte to close the gap. Those without a point do if {@code always} is 1. */
    private void dropPoints(long[] octets, long always) {
        for (int row = 0; row < rows; row++) {
            long point = nonDigits(octets[row]);
            long digits = octets[row] ^ (point * POINT_AS_DIGIT);
            long before = point - (always | (point + Long.MAX_VALUE) >>> 63);
            octets[row] = digits + (digits & before) * 0xff;
        }
    }

    /** Neighbours are joined into pairs, fours and eights, by one multiplication each. */
    private void joinDigits(long[] octets) {
        for (int row = 0; row < rows; row++) {
            long pairs = ((octets[row] * (10 << 8 | 1)) >>> 8) & 0x00ff00ff00ff00ffL;
            long fours = ((pairs * (100 << 16 | 1)) >>> 16) & 0x0000ffff0000ffffL;
            octets[row] = (fours * (10_000L << 32 | 1)) >>> 32;
        }
    }

    private void finish(double[] values, byte[] numerals) {
        for (int row = 0; row < rows; row++) {
            values[row] = DecimalShape.value(shapes[row], firstOctets[row] * 10_000_000 + secondOctets[row]);
            numerals[row] = DecimalShape.numeral(shapes[row]);
        }
    }

    /** The lowest bit of each byte that is no digit. */
    private static long nonDigits(long digits) {
        return Octets.above(digits, 9) >>> 7;
    }

    /** 1 if two numbers that are not negative are equal, and else 0. */
    private static long same(long one, long other) {
        return ((one ^ other) - 1) >>> 63;
    }
}
