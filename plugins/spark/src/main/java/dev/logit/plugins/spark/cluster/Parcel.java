package dev.logit.plugins.spark.cluster;

import com.esotericsoftware.kryo.DefaultSerializer;
import com.esotericsoftware.kryo.serializers.JavaSerializer;
import java.io.Serializable;

/** Wraps whatever Spark stores or sends, so that it travels by Java serialization even under Kryo, which fails on records. */
@DefaultSerializer(JavaSerializer.class)
public record Parcel<T>(T content) implements Serializable {}
