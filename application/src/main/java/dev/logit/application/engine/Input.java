package dev.logit.application.engine;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.application.progress.Progress;
import dev.logit.application.source.Heading;
import dev.logit.domain.data.Block;
import dev.logit.domain.data.Dataset;
import java.io.IOException;
import java.util.List;

/** A table in the hands of an engine. Closing it frees every data set that came from it. */
public interface Input extends AutoCloseable {
    Heading heading();

    /** Reads the table, once. */
    Stock load(IntakePlan plan, Progress progress);

    @Override
    void close() throws IOException;

    /** All rows, read but not yet encoded. */
    interface Stock {
        /** Of the whole table. */
        Profile profile();

        /** What the source or the engine decided for the user. */
        List<String> notices();

        /** For passes that do not look at codes, which mean something only beside the profile that gave them. */
        Dataset<RawBlock> blocks();

        /**
         * Encodes every block. The raw ones may be gone afterwards.
         *
         * @param encoders gives the encoder for the blocks that were taken in with a profile
         */
        Dataset<Block> encode(Dataset.Transform<Profile, Dataset.Transform<RawBlock, Block>> encoders);
    }
}
