package dev.logit.application.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.domain.error.LogitException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class WorkersTest {
    @Test
    void reportsTheEarliestFailureEvenIfItComesLast() {
        CompletableFuture<Void> laterFailed = new CompletableFuture<>();
        try (Workers workers = new Workers(2)) {
            assertThatThrownBy(() -> workers.forEach(2, task -> {
                        if (task == 0) {
                            laterFailed.join();
                        } else {
                            laterFailed.complete(null);
                        }
                        throw new IllegalStateException("task " + task);
                    }))
                    .hasMessage("task 0");
        }
    }

    @Test
    void turnsComeInOrder() {
        List<Integer> order = new ArrayList<>();
        Turns turns = new Turns();
        try (Workers workers = new Workers(7)) {
            workers.forEach(500, task -> {
                turns.await(task);
                order.add(task);
                turns.pass();
            });
        }
        assertThat(order).isEqualTo(IntStream.range(0, 500).boxed().toList());
    }

    @Test
    void nobodyWaitsForATaskThatFailed() {
        Turns turns = new Turns();
        turns.abandon(0);

        assertThatThrownBy(() -> turns.await(1)).isInstanceOf(LogitException.class);
    }
}
