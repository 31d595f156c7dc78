package dev.logit.plugins.spark;

import dev.logit.plugins.spark.cluster.Parcel;
import java.io.IOException;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.RowFactory;
import org.apache.spark.sql.api.java.UDF1;
import org.apache.spark.sql.types.DataTypes;
import org.apache.spark.sql.types.StructType;

/** Scores a struct of the model's columns, in the order of its prepared scorer. */
record RowScorer(Broadcast<Parcel<ShippedModel>> shipped) implements UDF1<Row, Row> {
    static final StructType RESULT = new StructType()
            .add("probability", DataTypes.DoubleType, false)
            .add("prediction", DataTypes.StringType, false);

    @Override
    public Row call(Row cells) throws IOException {
        ShippedModel.Unpacked unpacked = shipped.value().content().unpack();
        double[] values = new double[cells.size()];
        for (int column = 0; column < values.length; column++) {
            values[column] = unpacked.scorer().encode(column, cells.get(column));
        }
        double probability = unpacked.scorer().probability(values);
        return RowFactory.create(probability, unpacked.model().prediction(probability));
    }
}
