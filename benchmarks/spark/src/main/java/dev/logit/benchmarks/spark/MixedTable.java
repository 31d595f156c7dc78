package dev.logit.benchmarks.spark;

import static org.apache.spark.sql.functions.concat;
import static org.apache.spark.sql.functions.exp;
import static org.apache.spark.sql.functions.floor;
import static org.apache.spark.sql.functions.lit;
import static org.apache.spark.sql.functions.pow;
import static org.apache.spark.sql.functions.rand;
import static org.apache.spark.sql.functions.randn;
import static org.apache.spark.sql.functions.sin;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.spark.sql.Column;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.apache.spark.sql.functions;

/** Seeded rows: 20 numbers on several scales that correlate at 0.3, four categories with uneven levels, and a label. */
final class MixedTable {
    static final String LABEL = "label";
    static final List<String> NUMBERS =
            IntStream.range(0, 20).mapToObj(index -> "x" + index).toList();
    static final List<String> CATEGORIES = List.of("plan", "channel", "region", "product");

    private static final int[] LEVELS = {3, 8, 20, 50};
    private static final int PARTITIONS = 4;

    private MixedTable() {}

    static Dataset<Row> of(SparkSession spark, long rows) {
        List<Column> draws =
                new ArrayList<>(List.of(randn(0).as("shared"), rand(1000).as("luck")));
        List<Column> columns = new ArrayList<>();
        Column logOdds = lit(-1.5);
        for (int index = 0; index < NUMBERS.size(); index++) {
            draws.add(randn(1000L * (index + 2)).as("own" + index));
            Column value = functions
                    .col("own" + index)
                    .multiply(Math.sqrt(0.7))
                    .plus(functions.col("shared").multiply(Math.sqrt(0.3)));
            columns.add(value.plus(index % 3).multiply(Math.pow(10, index % 4)).as(NUMBERS.get(index)));
            logOdds = logOdds.plus(value.multiply(0.4 * Math.cos(index)));
        }
        for (int index = 0; index < CATEGORIES.size(); index++) {
            draws.add(floor(pow(rand(1000L * (index + 100)), 2).multiply(LEVELS[index]))
                    .as("level" + index));
            Column level = functions.col("level" + index);
            columns.add(concat(lit("level "), level.cast("string")).as(CATEGORIES.get(index)));
            logOdds = logOdds.plus(sin(level.plus(index)).multiply(0.5));
        }
        Column probability = lit(1).divide(exp(logOdds.multiply(-1)).plus(1));
        columns.add(functions.col("luck").lt(probability).cast("int").as(LABEL));
        return spark.range(0, rows, 1, PARTITIONS)
                .select(draws.toArray(Column[]::new))
                .select(columns.toArray(Column[]::new));
    }
}
