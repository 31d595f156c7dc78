package dev.logit.plugins.spark.engine;

import dev.logit.application.intake.IntakePlan;
import dev.logit.application.intake.Profile;
import dev.logit.application.intake.Vocabulary;
import dev.logit.domain.data.Pass;
import dev.logit.plugins.spark.reading.Shard;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The pass that reads the table: it merges copies of the shards' profiles, and notes their checksums. */
record Census(IntakePlan plan) implements Pass<Shard, Census.Result> {
    /** The checksums are by shard id, in the order of the table. */
    record Result(Profile profile, Map<Long, Long> checksums, List<String> notices) implements Serializable {}

    @Override
    public Result start() {
        return new Result(new Profile(plan), new LinkedHashMap<>(), new ArrayList<>());
    }

    @Override
    public void add(Result result, Shard shard) {
        merge(result, new Result(shard.profile(), Map.of(shard.id(), shard.checksum()), shard.notices()));
    }

    @Override
    public void merge(Result result, Result later) {
        result.profile().merge(later.profile());
        result.checksums().putAll(later.checksums());
        result.notices().addAll(later.notices());
    }

    /** Not known beforehand, so as if one column had all the levels that it may. */
    @Override
    public long resultSize() {
        return Vocabulary.MOST_LEVELS;
    }
}
