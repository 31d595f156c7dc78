package dev.logit.application.engine;

import static java.util.Objects.requireNonNull;

import dev.logit.application.parallel.Workers;
import dev.logit.application.progress.Progress;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.data.Parts;
import dev.logit.domain.data.Pass;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Blocks on this machine, each either at hand or fetched for every pass. */
final class LocalDataset<B> implements Dataset<B> {
    private static final Logger LOG = LoggerFactory.getLogger(LocalDataset.class);

    private final Workers workers;
    private final Progress progress;
    private final long cells;
    private final boolean roomy;
    private List<Supplier<B>> blocks;

    /**
     * Creates a data set.
     *
     * @param cells about how many numbers the blocks hold
     * @param roomy whether there is memory to keep transformed blocks too
     */
    LocalDataset(List<Supplier<B>> blocks, long cells, boolean roomy, Workers workers, Progress progress) {
        this.blocks = blocks;
        this.cells = cells;
        this.roomy = roomy;
        this.workers = workers;
        this.progress = progress;
    }

    @Override
    public <S extends Serializable> S aggregate(Pass<B, S> pass) {

        int parts = Parts.count(blocks.size(), cells, pass.resultSize());
        Merger<S> merger = new Merger<>(pass);
        run(pass, parts, part -> {
            S result = pass.start();
            for (Supplier<B> block : part(part, parts)) {
                pass.add(result, block.get());
            }
            merger.add(part, result);
        });
        return requireNonNull(merger.total);
    }

    @Override
    public <C> Dataset<C> map(Transform<B, C> transform) {
        List<Supplier<C>> mapped = new ArrayList<>();
        if (roomy) {
            mapped = keep(Parts.count(blocks.size(), cells, 1), run -> {
                List<C> results = new ArrayList<>();
                run.forEach(block -> results.add(transform.apply(block)));
                return results;
            });
        } else {
            for (Supplier<B> block : blocks) {
                mapped.add(() -> transform.apply(block.get()));
            }
        }
        return new LocalDataset<>(mapped, cells, roomy, workers, progress);
    }

    @Override
    public <C> Dataset<C> condense(Transform<Iterable<B>, List<C>> condenser) {
        // Few runs, so that each yields full blocks.
        List<Supplier<C>> kept = keep(Math.min(8, Parts.count(blocks.size(), cells, 1)), condenser);
        return new LocalDataset<>(kept, cells / Math.max(1, blocks.size()) * kept.size(), true, workers, progress);
    }

    @Override
    public void close() {
        blocks = List.of();
    }

    private <C> List<Supplier<C>> keep(int parts, Transform<Iterable<B>, List<C>> transform) {

        List<List<C>> results = new ArrayList<>(Collections.nCopies(parts, List.of()));
        run(
                transform,
                parts,
                part -> results.set(
                        part, transform.apply(() -> fetching(part(part, parts).iterator()))));
        List<Supplier<C>> kept = new ArrayList<>();
        for (List<C> run : results) {
            for (C block : run) {
                kept.add(() -> block);
            }
        }
        return kept;
    }

    private void run(Object work, int parts, IntConsumer part) {
        progress.checkCancelled();
        long start = System.nanoTime();
        workers.forEach(parts, part);
        if (LOG.isDebugEnabled()) {
            LOG.debug(
                    "{} over {} blocks: {} microseconds",
                    work.getClass().getName().replaceAll(".*\\.|\\$\\$.*", ""),
                    blocks.size(),
                    (System.nanoTime() - start) / 1000);
        }
    }

    private Iterator<B> fetching(Iterator<Supplier<B>> suppliers) {
        return new Iterator<>() {
            @Override
            public boolean hasNext() {
                return suppliers.hasNext();
            }

            @Override
            public B next() {
                return suppliers.next().get();
            }
        };
    }

    private List<Supplier<B>> part(int part, int parts) {
        long size = blocks.size();
        return blocks.subList((int) (size * part / parts), (int) (size * (part + 1) / parts));
    }

    /** Merges partial results in the order of their parts, as soon as that allows. */
    private static final class Merger<S extends Serializable> {
        private final Pass<?, S> pass;
        private final Map<Integer, S> early = new HashMap<>();
        private int next;
        private @Nullable S total;

        Merger(Pass<?, S> pass) {
            this.pass = pass;
        }

        synchronized void add(int part, S result) {
            early.put(part, result);
            for (S ready = early.remove(next); ready != null; ready = early.remove(++next)) {
                if (total == null) {
                    total = ready;
                } else {
                    pass.merge(total, ready);
                }
            }
        }
    }
}
