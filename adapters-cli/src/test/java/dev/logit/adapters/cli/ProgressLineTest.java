package dev.logit.adapters.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.logit.application.progress.Progress;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressLineTest {
    @Test
    void waitsASecondThenShowsTenTimesASecondAndWipesItself() {
        List<String> shown = new ArrayList<>();
        AtomicLong millis = new AtomicLong();
        ProgressLine line = new ProgressLine(shown::add, () -> millis.get() * 1_000_000);
        for (long now : new long[] {10, 999, 1000, 1050, 2100}) {
            millis.set(now);
            line.advanced(now < 2000 ? Progress.Stage.READING : Progress.Stage.VALIDATING, now, now < 2000 ? 0 : 5000);
        }
        line.close();
        millis.set(9000);
        line.advanced(Progress.Stage.SCORING, 1, 0);
        assertThat(shown).containsExactly("Reading: row 1,000, 1 s", "Validating: fit 2,100 of 5,000, 2 s", "");
    }
}
