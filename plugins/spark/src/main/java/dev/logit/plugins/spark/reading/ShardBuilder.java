package dev.logit.plugins.spark.reading;

import dev.logit.application.intake.Intake;
import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.RawBlock;
import dev.logit.application.source.Batch;
import dev.logit.domain.math.Scramble;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32C;

/** Takes one partition's batches in, and cuts them into shards. */
final class ShardBuilder {
    private final IntakePlan plan;
    private final CRC32C checksum = new CRC32C();
    private final List<RawBlock> blocks = new ArrayList<>();
    private Profile profile;
    private Intake intake;
    private long id;

    ShardBuilder(IntakePlan plan, int partition) {
        this.plan = plan;
        this.id = (long) partition << Integer.SIZE;
        this.profile = new Profile(plan);
        this.intake = new Intake(profile);
    }

    void take(Batch batch, long ordinal) {
        checksum.update(batch.bytes(), 0, batch.end(batch.rows() - 1, batch.width() - 1));
        intake.take(batch, ordinal).ifPresent(blocks::add);
    }

    boolean isFull() {
        return profile.cells() >= Shard.CELLS;
    }

    /** The blocks so far, with more to come. */
    Shard cut() {
        return shard(List.of());
    }

    /** The last shard, which may be empty. Its checksum says that it is last, so that lost rows at the end show. */
    Shard finish(List<String> notices) {
        checksum.update(1);
        return shard(notices);
    }

    private Shard shard(List<String> notices) {
        long sum = Scramble.mix(checksum.getValue(), profile.cells());
        Shard shard = new Shard(id++, sum, profile, List.copyOf(blocks), notices);
        blocks.clear();
        profile = new Profile(plan);
        intake = new Intake(profile);
        return shard;
    }
}
