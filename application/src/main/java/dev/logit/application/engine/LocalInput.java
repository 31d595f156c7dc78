package dev.logit.application.engine;

import dev.logit.application.intake.Intake;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.application.options.Resources;
import dev.logit.application.parallel.Workers;
import dev.logit.application.plugin.Catalog;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.Heading;
import dev.logit.application.source.SplitReader;
import dev.logit.application.source.Table;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import java.io.IOException;
import java.util.List;

/** An open table that is loaded on this machine. It closes the table with itself. */
public final class LocalInput implements Input {
    private final Table table;
    private final Workers workers;
    private final Shelf<RawBlock> shelf;

    public LocalInput(Table table, Resources resources, Catalog catalog) {
        this.table = table;
        this.workers = new Workers(resources.threads());
        this.shelf = new Shelf<>(new RawBlockCodec(), resources, catalog);
    }

    @Override
    public Heading heading() {
        return Heading.of(table);
    }

    @Override
    public Stock load(IntakePlan plan, Progress progress) {
        Profile profile = new Profile(plan);
        new SplitReader(table, plan.wanted(), progress, Progress.Stage.READING).read(workers, false, () -> {
            Intake intake = new Intake(profile);
            return (batch, place) -> intake.take(batch, place.ordinal())
                    .ifPresent(block -> shelf.put(block.ordinal(), block, block.cells()));
        });
        return new LocalStock(profile, table.notices(), shelf.dataset(workers, progress));
    }

    @Override
    public void close() throws IOException {
        try (table;
                workers) {
            shelf.close();
        }
    }

    private record LocalStock(Profile profile, List<String> notices, Dataset<RawBlock> blocks) implements Stock {
        @Override
        public Dataset<Block> encode(Dataset.Transform<Profile, Dataset.Transform<RawBlock, Block>> encoders) {
            try (blocks) {
                return blocks.map(encoders.apply(profile));
            }
        }
    }
}
