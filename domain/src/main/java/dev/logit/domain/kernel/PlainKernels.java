package dev.logit.domain.kernel;

/** Kernels in plain Java: the reference for all others, and the quickest to start. */
public final class PlainKernels implements Kernels {
    @Override
    public String name() {
        return "plain";
    }

    @Override
    public String description() {
        return "Plain Java loops, for small tables and any JVM";
    }

    @Override
    public void addCentred(double[] column, double centre, double coefficient, double[] margins, int rows) {
        for (int row = 0; row < rows; row++) {
            margins[row] += coefficient * (column[row] - centre);
        }
    }

    @Override
    public void addCentred(double[][] columns, double[] centres, double[] coefficients, int count, double[] margins) {
        int column = 0;
        for (; column + 4 <= count; column += 4) {
            addFour(columns, centres, coefficients, column, margins);
        }
        for (; column < count; column++) {
            addCentred(columns[column], centres[column], coefficients[column], margins, margins.length);
        }
    }

    @Override
    public double dotCentred(double[] column, double centre, double[] factors, int rows) {
        // Two sums, so that one addition need not wait for the last.
        double even = 0;
        double odd = 0;
        int row = 0;
        for (; row + 1 < rows; row += 2) {
            even += (column[row] - centre) * factors[row];
            odd += (column[row + 1] - centre) * factors[row + 1];
        }
        return even + odd + (row < rows ? (column[row] - centre) * factors[row] : 0);
    }

    @Override
    public void scaleCentred(double[] column, double centre, double[] factors, double[] result, int rows) {
        for (int row = 0; row < rows; row++) {
            result[row] = (column[row] - centre) * factors[row];
        }
    }

    @Override
    public double logistic(
            double[] margins, double[] labels, double[] weights, double[] residuals, double[] curvatures, int rows) {
        double loss = 0;
        for (int row = 0; row < rows; row++) {
            // Everything is worked out from the less likely label, whose probability keeps its digits.
            double distance = Math.abs(margins[row]);
            double tail = Math.exp(-distance);
            double sum = 1 + tail;
            double likely = 1 / sum;
            double unlikely = tail * likely;
            double wrong = margins[row] >= 0 ? 1 - labels[row] : labels[row];
            // The last part restores what the sum rounded off. Math.log1p does the same, as a slow native call.
            loss += weights[row] * (wrong * distance + Math.log(sum) + (tail - (sum - 1)) * likely);
            residuals[row] = weights[row] * (margins[row] >= 0 ? wrong - unlikely : unlikely - wrong);
            curvatures[row] = weights[row] * likely * unlikely;
        }
        return loss;
    }

    @Override
    public void addGram(double[][] columns, int count, int rows, double[][] gram) {
        for (int i = 0; i < count; i++) {
            for (int j = 0; j <= i; j++) {
                gram[i][j] += dotCentred(columns[i], 0, columns[j], rows);
            }
        }
    }

    /**
     * Four streams keep the memory busy where one, which starts afresh with each short column, does not. Everything is read
     * into variables first, or the JIT would not turn the loop into vector instructions.
     */
    private static void addFour(
            double[][] columns, double[] centres, double[] coefficients, int first, double[] margins) {
        double[] column0 = columns[first];
        double[] column1 = columns[first + 1];
        double[] column2 = columns[first + 2];
        double[] column3 = columns[first + 3];
        double centre0 = centres[first];
        double centre1 = centres[first + 1];
        double centre2 = centres[first + 2];
        double centre3 = centres[first + 3];
        double coefficient0 = coefficients[first];
        double coefficient1 = coefficients[first + 1];
        double coefficient2 = coefficients[first + 2];
        double coefficient3 = coefficients[first + 3];
        for (int row = 0; row < margins.length; row++) {
            margins[row] = margins[row]
                    + coefficient0 * (column0[row] - centre0)
                    + coefficient1 * (column1[row] - centre1)
                    + coefficient2 * (column2[row] - centre2)
                    + coefficient3 * (column3[row] - centre3);
        }
    }
}
