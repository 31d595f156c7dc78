package dev.logit.application.plugin;

import dev.logit.domain.kernel.Kernels;
import dev.logit.domain.kernel.PlainKernels;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Chooses the kernels for a job. The choice depends on the size of the data alone, never on timing. */
public final class KernelChoice {
    private static final Logger LOG = LoggerFactory.getLogger(KernelChoice.class);

    /** Under this many cells, a job is over before the JIT has made vector code quicker than plain loops. */
    public static final long FEWEST_CELLS = 2_000_000;

    private KernelChoice() {}

    public static Kernels forCells(long cells, Catalog catalog) {
        if (cells >= FEWEST_CELLS) {
            for (Kernels kernels : catalog.all(Kernels.class)) {
                Optional<String> obstacle = kernels.obstacle();
                if (obstacle.isPresent()) {
                    LOG.debug("Not using the {} kernels: {}", kernels.name(), obstacle.get());
                } else if (!(kernels instanceof PlainKernels)) {
                    // By name, so that two plugins with one name are noticed.
                    return catalog.named(Kernels.class, kernels.name());
                }
            }
        }
        return new PlainKernels();
    }
}
