package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import java.io.Serializable;
import java.util.List;

/**
 * Neighbouring raw blocks with the profile that their codes refer to. A partition is cached as a series of shards, so
 * it need not fit the heap.
 *
 * @param id rises with the position in the table
 * @param checksum of the cells as they were read
 * @param notices what the source decided for the user
 */
public record Shard(long id, long checksum, Profile profile, List<RawBlock> blocks, List<String> notices)
        implements Serializable {
    /** About how many cells a full shard holds: 16 MB as doubles. */
    public static final long CELLS = 1 << 21;
}
