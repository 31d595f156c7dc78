package dev.logit.plugins.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.report.Findings.Basis;
import dev.logit.domain.metrics.Metric;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Estimation.Separation;
import dev.logit.plugins.report.Remark.Tone;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class VerdictTest {
    private final Sample sample = new Sample();

    @Test
    void praisesASoundModelWithoutCaveats() {
        assertHeadline(Tone.GOOD, "apart well on rows that it had not seen");
        assertThat(remarks())
                .extracting(Remark::lead)
                .containsExactly("Ranking", "Probabilities", "At a threshold of 0.5");
        assertThat(remarks().get(1).text()).contains("20.0% lower");
    }

    @ParameterizedTest
    @EnumSource(names = {"TRAINING", "EVALUATION"})
    void praisesNothingOnTheRowsThatItWasFittedTo(Basis basis) {
        sample.basis = basis;

        assertHeadline(Tone.CAUTION, "training rows, which is no test");
        assertThat(remarks()).extracting(Remark::tone).doesNotContain(Tone.GOOD);
    }

    @Test
    void takesAnotherSourceAsATestUnlessItScoresJustLikeTheTrainingRows() {
        sample.basis = Basis.EVALUATION;
        sample.source = "march.csv";

        assertHeadline(Tone.GOOD, "well on these rows");

        sample.trainingLoss = sample.values.get(Metric.LOG_LOSS);
        assertHeadline(Tone.CAUTION, "no test");
    }

    @ParameterizedTest
    @CsvSource({
        "0.30, 0.35, 0.40, PROBLEM, worse than chance",
        "0.49, 0.75, 1.00, PROBLEM, no evidence",
        "0.55, 0.60, 0.65, CAUTION, only weakly",
        "0.65, 0.70, 0.75, GOOD, fairly well",
        "0.85, 0.90, 0.95, GOOD, very well",
        "1.00, 1.00, 1.00, CAUTION, suspiciously well"
    })
    void gradesByTheAucAndItsInterval(double low, double auc, double high, Tone tone, String words) {
        sample.auc(low, auc, high);

        assertHeadline(tone, words);
    }

    @Test
    void aLeakOutweighsGoodFigures() {
        sample.notices = List.of("Likely leak: refund alone predicts the label perfectly.");

        assertHeadline(Tone.PROBLEM, "give the answer away");
        assertThat(remarks().get(0).text()).startsWith("refund alone");
        assertThat(remarks()).extracting(Remark::tone).doesNotContain(Tone.GOOD);
    }

    @Test
    void saysThatAFitWasStopped() {
        sample.estimation = Sample.estimation("none", Separation.NONE, false);

        assertHeadline(Tone.PROBLEM, "stopped before it converged");
    }

    @Test
    void saysThatGoodRanksCanBeBadProbabilities() {
        sample.values.put(Metric.LOG_LOSS, 0.6);

        assertHeadline(Tone.CAUTION, "no better than the base rate");
        assertCaution("Probabilities", "20.0% higher than");

        sample.values.put(Metric.LOG_LOSS, 4e299);
        assertCaution("Probabilities", "is 8.0e299 times");
    }

    @Test
    void namesHeldTerms() {
        sample.features = List.of(Sample.category("deck", "A", "T", new Estimate(-1, 0.9, null, true)));
        sample.estimation = Sample.estimation("none", Separation.TERMS, true);

        assertCaution("1 held term", "“deck”");
        assertThat(sample.page().select(".forest mark").text()).isEqualTo("held");

        sample.estimation = Sample.estimation("none", Separation.ALL, true);
        assertCaution("Every term is held", "prior");
    }

    @Test
    void noticesOverfitting() {
        sample.trainingAuc = 0.97;
        sample.values.put(Metric.CALIBRATION_SLOPE, 0.5);

        assertCaution("Worse than in training", "from 0.970 on the training rows to 0.850");
        assertCaution("Too sure of itself", "0.500");
    }

    @Test
    void noticesProbabilitiesThatAreOffOnAverage() {
        sample.groups = List.of(new Sample.Group(0.6, 100, 400), new Sample.Group(0.4, 50, 450));

        assertCaution("Probabilities run too high", "average 50.0%, while 15.0%");
    }

    @Test
    void noticesTooFewRows() {
        sample.groups = List.of(new Sample.Group(0.1, 12, 108));

        assertCaution("Few rows for so many terms", "12 rows of the rarer label for 2 free terms");
        assertCaution("A small test", "only 12");
        assertCaution("At a threshold of 0.5", "flags no row");
    }

    @Test
    void admitsThatATunedThresholdIsFlattered() {
        sample.method = "5-fold cross-validation, which also chose the threshold";

        assertCaution("Tuned threshold", "optimistic");
    }

    private List<Remark> remarks() {
        return new Verdict(sample.findings()).remarks(List.of());
    }

    private void assertHeadline(Tone tone, String words) {
        Remark headline = new Verdict(sample.findings()).headline();
        assertThat(headline.lead()).contains(words);
        assertThat(headline.tone()).isEqualTo(tone);
    }

    private void assertCaution(String lead, String words) {
        assertThat(remarks())
                .filteredOn(remark -> remark.lead().equals(lead) && remark.tone() == Tone.CAUTION)
                .singleElement()
                .extracting(Remark::text)
                .asString()
                .contains(words);
    }
}
