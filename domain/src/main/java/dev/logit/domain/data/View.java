package dev.logit.domain.data;

import java.io.Serializable;
import java.util.List;
import java.util.stream.StreamSupport;

/** A data set seen through a transform. */
record View<B, C>(Dataset<B> source, Dataset.Transform<B, C> transform) implements Dataset<C> {
    @Override
    public <S extends Serializable> S aggregate(Pass<C, S> pass) {
        return source.aggregate(new Through<>(transform, pass));
    }

    @Override
    public <D> Dataset<D> map(Transform<C, D> next) {
        return source.map(new Both<>(transform, next));
    }

    @Override
    public <D> Dataset<D> condense(Transform<Iterable<C>, List<D>> condenser) {
        return source.condense(new Both<>(new Each<>(transform), condenser));
    }

    private record Both<A, B, C>(Transform<A, B> first, Transform<B, C> second) implements Transform<A, C> {
        @Override
        public C apply(A from) {
            return second.apply(first.apply(from));
        }
    }

    private record Each<B, C>(Transform<B, C> transform) implements Transform<Iterable<B>, Iterable<C>> {
        @Override
        public Iterable<C> apply(Iterable<B> blocks) {
            return () -> StreamSupport.stream(blocks.spliterator(), false)
                    .map(transform::apply)
                    .iterator();
        }
    }

    private record Through<B, C, S extends Serializable>(Transform<B, C> transform, Pass<C, S> pass)
            implements Pass<B, S> {
        @Override
        public S start() {
            return pass.start();
        }

        @Override
        public void add(S result, B block) {
            pass.add(result, transform.apply(block));
        }

        @Override
        public void merge(S result, S later) {
            pass.merge(result, later);
        }

        @Override
        public long resultSize() {
            return pass.resultSize();
        }
    }
}
