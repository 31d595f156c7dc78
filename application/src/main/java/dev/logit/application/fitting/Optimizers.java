package dev.logit.application.fitting;

import dev.logit.application.options.FitChoices;
import dev.logit.application.plugin.Catalog;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import dev.logit.domain.optimize.Objective;
import dev.logit.domain.optimize.Optimizer;
import java.util.List;
import java.util.TreeSet;
import java.util.function.Supplier;

/** Finds the optimizer for a fit by asking the plugins what they can do. */
public final class Optimizers {
    private final Catalog catalog;
    private final FitChoices choices;

    /** Refuses a choice that cannot work, so that no data is read in vain. */
    public Optimizers(Catalog catalog, FitChoices choices) {
        this.catalog = catalog;
        this.choices = choices;
        if (isNamed()) {
            Optimizer named = catalog.named(Optimizer.class, choices.optimizer());
            if (!isCapable(named)) {
                throw LogitException.usage("The optimizer %s cannot fit --penalty %s. These can: %s."
                        .formatted(
                                named.name(),
                                choices.penalty().key(),
                                Wording.list(
                                        capable().stream().map(Optimizer::name).toList())));
            }
            named.checkAccepts(choices.optimizerSettings());
            guard(named, () -> named.solver(choices.optimizerSettings()));
        } else if (!choices.optimizerSettings().values().isEmpty()) {
            throw LogitException.usage(
                    "No source takes the option %s. If it is an optimizer's, name that with --optimizer."
                            .formatted(Wording.list(new TreeSet<>(
                                    choices.optimizerSettings().values().keySet()))));
        }
    }

    Optimizer choose(Objective objective) {
        if (isNamed()) {
            return catalog.named(Optimizer.class, choices.optimizer());
        }
        Optimizer.Shape shape = Optimizer.Shape.of(objective, needsL1());
        Optimizer best = null;
        int highest = 0;
        for (Optimizer optimizer : capable()) {
            int bid = guard(optimizer, () -> optimizer.suitability(shape));
            if (bid > highest) {
                highest = bid;
                best = optimizer;
            }
        }
        if (best == null) {
            throw LogitException.plugin("No optimizer offers to fit this problem. Name one with --optimizer.", null);
        }
        // By name, so that two plugins with one name are noticed.
        return catalog.named(Optimizer.class, best.name());
    }

    /** Runs a plugin's code, and names the plugin if that fails. */
    static <T> T guard(Optimizer optimizer, Supplier<T> work) {
        try {
            return work.get();
        } catch (LogitException worded) {
            throw worded;
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError failure) {
            throw LogitException.plugin(
                    "The optimizer %s failed: %s. Try another with --optimizer.".formatted(optimizer.name(), failure),
                    failure);
        }
    }

    private List<Optimizer> capable() {
        return catalog.all(Optimizer.class).stream().filter(this::isCapable).toList();
    }

    private boolean isCapable(Optimizer optimizer) {
        return !needsL1() || guard(optimizer, optimizer::supportsL1);
    }

    private boolean needsL1() {
        return choices.l1Ratio() > 0;
    }

    private boolean isNamed() {
        return !choices.optimizer().equals(FitChoices.AUTO);
    }
}
