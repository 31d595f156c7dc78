package dev.logit.plugins.simd;

import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.kernel.PlainKernels;
import java.util.Optional;

/** The Vector API's kernels. This class touches none of that API, so it loads on a JVM that lacks it. */
public final class VectorKernels implements Kernels {
    /** For loops so simple that the JIT vectorises them by itself. It does not do so for sums, whose order it must keep. */
    private static final Kernels PLAIN = new PlainKernels();

    @Override
    public String name() {
        return "simd";
    }

    @Override
    public String description() {
        return "Vector API loops, for large tables";
    }

    @Override
    public Optional<String> obstacle() {
        try {
            Class.forName("jdk.incubator.vector.DoubleVector", false, getClass().getClassLoader());
        } catch (ClassNotFoundException absent) {
            return Optional.of("the JVM was started without --add-modules jdk.incubator.vector");
        }
        return Support.OBSTACLE;
    }

    @Override
    public void warmUp() {
        WarmUp.run(this);
    }

    @Override
    public void addCentred(double[] column, double centre, double coefficient, double[] margins, int rows) {
        PLAIN.addCentred(column, centre, coefficient, margins, rows);
    }

    @Override
    public void addCentred(double[][] columns, double[] centres, double[] coefficients, int count, double[] margins) {
        PLAIN.addCentred(columns, centres, coefficients, count, margins);
    }

    @Override
    public double dotCentred(double[] column, double centre, double[] factors, int rows) {
        return Lanes.dotCentred(column, centre, factors, rows);
    }

    @Override
    public double[] dotCentred(double[][] columns, double[] centres, double[] factors) {
        double[] sums = new double[columns.length];
        double[] lanes = new double[4 * Lanes.WIDTH];
        int column = 0;
        for (; column + 4 <= sums.length; column += 4) {
            Lanes.dotFour(columns, centres, column, factors, lanes, sums);
        }
        for (; column < sums.length; column++) {
            sums[column] = dotCentred(columns[column], centres[column], factors, factors.length);
        }
        return sums;
    }

    @Override
    public void scaleCentred(double[] column, double centre, double[] factors, double[] result, int rows) {
        PLAIN.scaleCentred(column, centre, factors, result, rows);
    }

    @Override
    public double logistic(
            double[] margins, double[] labels, double[] weights, double[] residuals, double[] curvatures, int rows) {
        return LogisticLoops.logistic(margins, labels, weights, residuals, curvatures, rows);
    }

    @Override
    public void addGram(double[][] columns, int count, int rows, double[][] gram) {
        GramLanes.addGram(columns, count, rows, gram);
    }

    /** Vector code that the JIT cannot turn into instructions is a hundred times slower than a plain loop. */
    private static final class Support {
        static final Optional<String> OBSTACLE = find();

        private static Optional<String> find() {
            // The JVM reports both of its modes only when the optimising compiler is on.
            String mode = System.getProperty("java.vm.info", "");
            if (mode.contains("interpreted")
                    || mode.contains("emulated-client")
                    || !System.getProperty("java.vm.name", "").contains("Server")) {
                return Optional.of("the JVM runs without its optimising compiler");
            }
            // On x86, 256-bit integer lanes mean AVX2, which comes with fused multiply-add; on Arm that is always
            // there.
            int needed = System.getProperty("os.arch", "").equals("aarch64") ? 2 : 4;
            return Lanes.WIDTH >= needed ? Optional.empty() : Optional.of("the processor's vectors are too narrow");
        }
    }
}
