package dev.logit.application.scoring;

import static java.util.Objects.requireNonNull;

import dev.logit.application.engine.Codec;
import dev.logit.domain.metrics.Scores;
import java.nio.ByteBuffer;

/** Writes a block of scores as its three arrays. */
final class ScoresCodec implements Codec<Scores> {
    @Override
    public int size(Scores block) {
        return 3 * (Integer.BYTES + Double.BYTES * block.rows());
    }

    @Override
    public void write(Scores block, ByteBuffer bytes) {
        Codec.putDoubles(bytes, block.logOdds());
        Codec.putDoubles(bytes, block.labels());
        Codec.putDoubles(bytes, block.weights());
    }

    @Override
    public Scores read(ByteBuffer bytes) {
        return new Scores(
                requireNonNull(Codec.getDoubles(bytes)),
                requireNonNull(Codec.getDoubles(bytes)),
                requireNonNull(Codec.getDoubles(bytes)));
    }
}
