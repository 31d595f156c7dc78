package dev.logit.plugins.simd;

import jdk.incubator.vector.DoubleVector;

/** Dot products of columns in tiles of four by two, so that six loads feed eight multiply-adds. */
final class GramLanes {
    private static final int TALL = 4;
    private static final int WIDE = 2;

    private GramLanes() {}

    static void addGram(double[][] columns, int count, int rows, double[][] gram) {
        double[] lanes = new double[TALL * WIDE * Lanes.WIDTH];
        int whole = rows - rows % Lanes.WIDTH;
        for (int top = 0; top < count; top += TALL) {
            for (int left = 0; left < Math.min(count, top + TALL); left += WIDE) {
                tile(columns, top, left, count - 1, whole, lanes);
                for (int i = top; i < Math.min(count, top + TALL); i++) {
                    for (int j = left; j <= Math.min(i, left + WIDE - 1); j++) {
                        gram[i][j] += Lanes.sum(lanes, ((i - top) * WIDE + j - left) * Lanes.WIDTH)
                                + Lanes.rest(columns[i], 0, columns[j], whole, rows);
                    }
                }
            }
        }
    }

    /** A tile that hangs over the edge repeats the last column. */
    private static void tile(double[][] columns, int top, int left, int last, int rows, double[] lanes) {
        double[] row0 = columns[top];
        double[] row1 = columns[Math.min(last, top + 1)];
        double[] row2 = columns[Math.min(last, top + 2)];
        double[] row3 = columns[Math.min(last, top + 3)];
        double[] column0 = columns[left];
        double[] column1 = columns[Math.min(last, left + 1)];
        DoubleVector sum00 = DoubleVector.zero(Lanes.SPECIES);
        DoubleVector sum01 = sum00;
        DoubleVector sum10 = sum00;
        DoubleVector sum11 = sum00;
        DoubleVector sum20 = sum00;
        DoubleVector sum21 = sum00;
        DoubleVector sum30 = sum00;
        DoubleVector sum31 = sum00;
        for (int at = 0; at < rows; at += Lanes.WIDTH) {
            DoubleVector first = DoubleVector.fromArray(Lanes.SPECIES, column0, at);
            DoubleVector second = DoubleVector.fromArray(Lanes.SPECIES, column1, at);
            DoubleVector values = DoubleVector.fromArray(Lanes.SPECIES, row0, at);
            sum00 = values.fma(first, sum00);
            sum01 = values.fma(second, sum01);
            values = DoubleVector.fromArray(Lanes.SPECIES, row1, at);
            sum10 = values.fma(first, sum10);
            sum11 = values.fma(second, sum11);
            values = DoubleVector.fromArray(Lanes.SPECIES, row2, at);
            sum20 = values.fma(first, sum20);
            sum21 = values.fma(second, sum21);
            values = DoubleVector.fromArray(Lanes.SPECIES, row3, at);
            sum30 = values.fma(first, sum30);
            sum31 = values.fma(second, sum31);
        }
        sum00.intoArray(lanes, 0);
        sum01.intoArray(lanes, Lanes.WIDTH);
        sum10.intoArray(lanes, 2 * Lanes.WIDTH);
        sum11.intoArray(lanes, 3 * Lanes.WIDTH);
        sum20.intoArray(lanes, 4 * Lanes.WIDTH);
        sum21.intoArray(lanes, 5 * Lanes.WIDTH);
        sum30.intoArray(lanes, 6 * Lanes.WIDTH);
        sum31.intoArray(lanes, 7 * Lanes.WIDTH);
    }
}
