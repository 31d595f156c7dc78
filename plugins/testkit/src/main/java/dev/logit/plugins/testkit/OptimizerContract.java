package dev.logit.plugins.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.options.FitChoices;
import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.model.Estimation;
import dev.logit.domain.model.Model;
import dev.logit.domain.optimize.Optimizer;
import java.util.ServiceLoader;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What every optimizer must do. A test class extends this and returns its own. */
public abstract class OptimizerContract {
    /** The slope that an objective within 1e-7 of its minimum can have where the curvature is about 1. */
    protected static final double PENALISED_SLOPE = 4e-4;

    /** The slope that 1e-4 standard errors allow on 500 rows or more. */
    protected static final double PLAIN_SLOPE = 5e-6;

    private final SimulatedTable table = SimulatedTable.draw(500, 6, 0.5, 1);

    protected abstract Optimizer optimizer();

    @Test
    public void isRegisteredUnderAUsableName() {
        assertThat(optimizer().name()).matches("[a-z][a-z0-9-]*").isNotEqualTo(FitChoices.AUTO);
        assertThat(optimizer().description()).isNotBlank();
        assertThat(ServiceLoader.load(Optimizer.class))
                .extracting(Optimizer::name)
                .containsOnlyOnce(optimizer().name());
    }

    @Test
    public void reachesTheMaximumOfTheLikelihood() {
        assertThat(table.steepestSlope(table.train(optimizer(), new TrainingOptions())))
                .isLessThan(PLAIN_SLOPE);
    }

    @Test
    public void reachesTheOptimumUnderL2() {
        Model model = table.train(
                optimizer(),
                new TrainingOptions().penalty(FitChoices.PenaltyKind.L2).lambda(0.05));

        assertThat(table.steepestSlope(model)).isLessThan(PENALISED_SLOPE);
    }

    @ParameterizedTest
    @EnumSource(names = {"L1", "ELASTIC_NET"})
    public void reachesExactZerosOrDeclinesL1(FitChoices.PenaltyKind penalty) {
        TrainingOptions options = new TrainingOptions().penalty(penalty).lambda(0.05);
        if (!optimizer().supportsL1()) {
            assertThatThrownBy(() -> table.train(optimizer(), options)).hasMessageContaining("cannot fit");
            return;
        }
        Model model = table.train(optimizer(), options);

        assertThat(table.steepestSlope(model)).isLessThan(PENALISED_SLOPE);
        assertThat(model.terms()).anyMatch(term -> term.estimate().coefficient() == 0);
    }

    @Test
    public void fitsSeparatedRowsUnderThePrior() {
        for (int row = 0; row < table.labels().length; row++) {
            table.labels()[row] = table.values()[row][0] > 0;
        }
        Model model = table.train(optimizer(), new TrainingOptions());

        assertThat(model.summary().estimation().separation()).isEqualTo(Estimation.Separation.ALL);
        assertThat(table.steepestSlope(model)).isLessThan(PLAIN_SLOPE);
    }

    @Test
    public void stopsAtTheCapOnIterations() {
        Estimation estimation = table.train(optimizer(), new TrainingOptions().maxIterations(1))
                .summary()
                .estimation();

        assertThat(estimation.iterations()).isEqualTo(1);
        assertThat(estimation.converged()).isFalse();
    }

    @Test
    public void givesTheSameBitsEveryTime() {
        assertThat(table.train(optimizer(), new TrainingOptions()).terms())
                .isEqualTo(table.train(optimizer(), new TrainingOptions()).terms());
    }
}
