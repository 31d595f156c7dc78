package dev.logit.application.engine;

import dev.logit.application.options.Resources;
import dev.logit.application.parallel.Workers;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.progress.Progress;
import dev.logit.domain.data.Dataset;
import dev.logit.domain.error.LogitException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Collects blocks from many threads: in the heap up to the memory budget, and the rest in a {@link Spill}. */
public final class Shelf<B> implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Shelf.class);

    private final Codec<B> codec;
    private final Resources resources;
    private final Catalog catalog;
    private final Map<Long, Supplier<B>> blocks = new TreeMap<>();
    private final Deque<ByteBuffer> idleBuffers = new ArrayDeque<>();
    private Spill.@Nullable Store store;
    private long bytes;
    private long cells;

    public Shelf(Codec<B> codec, Resources resources, Catalog catalog) {
        this.codec = codec;
        this.resources = resources;
        this.catalog = catalog;
    }

    /**
     * Adds a block.
     *
     * @param ordinal its place among the blocks
     * @param blockCells about how many numbers it holds
     */
    public void put(long ordinal, B block, long blockCells) {
        int size = codec.size(block);
        Supplier<B> supplier = reserve(size, blockCells) ? () -> block : spill(block, size);
        synchronized (this) {
            blocks.put(ordinal, supplier);
        }
    }

    /** Hands over all blocks. Where they are kept changes neither their order nor any sum over them. */
    public synchronized Dataset<B> dataset(Workers workers, Progress progress) {
        LOG.debug(
                "Holding {} blocks of {} bytes in all, with a budget of {}", blocks.size(), bytes, resources.memory());
        List<Supplier<B>> all = List.copyOf(blocks.values());
        blocks.clear();
        return new LocalDataset<>(all, cells, bytes <= resources.memory() / 2, workers, progress);
    }

    @Override
    public synchronized void close() {
        blocks.clear();
        if (store != null) {
            store.close();
        }
    }

    private synchronized boolean reserve(int size, long blockCells) {
        bytes += size;
        cells += blockCells;
        return bytes <= resources.memory();
    }

    private Supplier<B> spill(B block, int size) {
        Spill.Store target = store();
        ByteBuffer buffer = borrow(size);
        codec.write(block, buffer);
        int length = buffer.position();
        long place = target.write(buffer.flip());
        giveBack(buffer);
        return () -> {
            ByteBuffer filled = borrow(length);
            target.read(place, filled);
            B fetched = codec.read(filled.flip());
            giveBack(filled);
            return fetched;
        };
    }

    private synchronized Spill.Store store() {
        if (store == null) {
            List<Spill> spills = catalog.all(Spill.class);
            if (spills.isEmpty()) {
                throw LogitException.environment(
                        "The rows outgrow the memory budget, and no plugin can spill them. Raise --memory.", null);
            }
            store = catalog.named(Spill.class, spills.get(0).name()).open(resources.temporaryFolder());
        }
        return store;
    }

    /** Direct buffers, since a channel would copy any other into one. */
    private synchronized ByteBuffer borrow(int size) {
        ByteBuffer buffer = idleBuffers.poll();
        if (buffer == null || buffer.capacity() < size) {
            buffer = ByteBuffer.allocateDirect(size + size / 2).order(ByteOrder.nativeOrder());
        }
        return buffer.clear().limit(size);
    }

    private synchronized void giveBack(ByteBuffer buffer) {
        idleBuffers.push(buffer);
    }
}
