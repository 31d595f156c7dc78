package dev.logit.adapters.jdbc;

import dev.logit.adapters.jdbc.connection.PooledDatabase;
import dev.logit.adapters.jdbc.read.JdbcTable;
import dev.logit.adapters.jdbc.write.Destination;
import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Table;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes through a program's own {@link DataSource}. One connection is borrowed at a time, used for a
 * transaction of its own, and given back with the settings that it had.
 */
public final class DataSources {
    private DataSources() {}

    /** Opens a table or view, which holds a connection until it is closed. */
    public static Table table(DataSource dataSource, String table) {
        return JdbcTable.ofTable(new PooledDatabase(dataSource), table);
    }

    /** Opens a query, which holds a connection until it is closed. */
    public static Table query(DataSource dataSource, String sql) {
        return JdbcTable.ofQuery(new PooledDatabase(dataSource), sql);
    }

    /**
     * Makes a table, whole or not at all.
     *
     * @param source the open table that the rows come from, which is then never replaced
     */
    public static TableWriter.Opener into(
            DataSource dataSource, String table, boolean replace, @Nullable Table source) {
        Destination destination = new Destination(new PooledDatabase(dataSource), table, replace);
        return columns -> destination.open(columns, source instanceof JdbcTable origin ? origin : null);
    }
}
