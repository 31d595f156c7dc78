package dev.logit.plugins.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Named.named;

import dev.logit.application.options.ColumnChoices;
import dev.logit.application.options.FitChoices;
import dev.logit.application.options.TrainingOptions;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.Term;
import dev.logit.library.Data;
import dev.logit.library.Logit;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A data frame gives the model that its file gives on one machine. */
@OnCluster
class FitTest {
    private static Path loans;

    @BeforeAll
    static void write(@TempDir Path folder) throws IOException {
        loans = Loans.write(folder);
    }

    @Test
    void categoriesGapsAndAHeldTermInFewJobs() {
        assertThat(Driver.typed(loans).rdd().getNumPartitions()).isEqualTo(4);
        Driver.context().setJobGroup("default", "");
        Model model = SparkLogit.train(Driver.typed(loans), Loans.options()).model();
        Driver.context().clearJobGroup();

        Loans.assertSame(model, local(Loans.options()));
        assertThat(model.terms())
                .extracting(Term::name)
                .contains("income:missing", "region=island", "region:missing", "rooms=4+");
        assertThat(model.terms()).allMatch(term -> term.estimate().stdError() > 0);
        assertThat(model.terms())
                .filteredOn(term -> term.estimate().held())
                .extracting(Term::name)
                .containsExactly("channel=kiosk");
        assertThat(Driver.context().statusTracker().getJobIdsForGroup("default"))
                .hasSizeBetween(5, 30);
        assertThat(Driver.context().getPersistentRDDs()).isEmpty();
    }

    static Stream<Named<TrainingOptions>> options() {
        return Stream.of(
                named("another optimizer", few().optimizer("lbfgs")),
                named("cross-validation", few().crossValidate(2).threshold("f1")),
                named("groups held out", few().holdout(0.25).group("branch").balanceClasses()),
                named("weights and clusters", few().weight("copies").clusteredErrors("branch")),
                named("Firth", few().firth().missing(ColumnChoices.Missing.DROP)),
                named("lasso", few().penalty(FitChoices.PenaltyKind.L1).lambda(0.003)));
    }

    @ParameterizedTest
    @MethodSource("options")
    void optionsMeanTheSame(TrainingOptions options) {
        Loans.assertSame(SparkLogit.train(Driver.typed(loans), options).model(), local(options));
    }

    @Test
    void anErrorOnAnExecutorKeepsItsWords() {
        assertThatThrownBy(() ->
                        SparkLogit.train(Driver.typed(loans).coalesce(1), few().missing(ColumnChoices.Missing.ERROR)))
                .isInstanceOf(LogitException.class)
                .hasMessageStartingWith("data frame row 1: column income has no value.");
        assertThat(Driver.context().getPersistentRDDs()).isEmpty();
    }

    @Test
    void aFrameWithoutRowsIsRefused() {
        assertThatThrownBy(() -> SparkLogit.train(Driver.typed(loans).limit(0), few()))
                .hasMessage("data frame has no rows.");
    }

    private static TrainingOptions few() {
        return Loans.options().features("income", "age", "channel");
    }

    private static Model local(TrainingOptions options) {
        return Logit.create().train(Data.file(loans), options).model();
    }
}
