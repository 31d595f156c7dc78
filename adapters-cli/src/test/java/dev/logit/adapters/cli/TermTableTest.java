package dev.logit.adapters.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.domain.cell.Words;
import dev.logit.domain.model.Estimate;
import dev.logit.domain.model.Feature;
import dev.logit.domain.model.Model;
import dev.logit.domain.model.NumericFeature;
import dev.logit.domain.model.Outcome;
import dev.logit.domain.model.SparseTerm;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class TermTableTest {
    @Test
    void aMillionTermsShowTheirStrongestInOrder() {
        List<SparseTerm> terms = IntStream.rangeClosed(1, 1_000_000)
                .mapToObj(index -> new SparseTerm(index, 0, plain(index % 1000 == 0 ? -index / 1e6 : 0)))
                .toList();
        List<String> lines = table(List.of(), terms, false);
        assertThat(lines.get(2)).startsWith("961000 ");
        assertThat(lines.get(41)).startsWith("1000000 ").contains("-1.0000", "0.3679");
        assertThat(lines.get(42)).contains("40 strongest of 1,000,000 terms, 999,000 of which are zero");
        assertThat(lines).hasSizeLessThan(45);
    }

    @Test
    void strengthDoesNotDependOnAColumnsUnit() {
        List<Feature> features = new ArrayList<>();
        for (int column = 0; column < 200; column++) {
            features.add(new NumericFeature("x" + column, 0, 1, 0, 1, plain(0.5), null));
        }
        features.add(new NumericFeature("cents", 0, 1e6, 0, 1, plain(1e-6), null));
        assertThat(table(features, List.of(), false)).anyMatch(line -> line.startsWith("cents "));
        assertThat(table(features, List.of(), true)).hasSize(1 + 1 + 201);
    }

    private static Estimate plain(double coefficient) {
        return new Estimate(coefficient, null, null, false);
    }

    private static List<String> table(List<Feature> features, List<SparseTerm> sparse, boolean complete) {
        Model model = new Model(
                new Outcome("y", "1", "0", null),
                0,
                plain(0.1),
                features,
                sparse,
                null,
                new Words(Set.of()),
                0.5,
                null,
                null);
        Page page = new Page(false);
        new TermTable(model, complete).addTo(page);
        return page.toString().lines().toList();
    }
}
