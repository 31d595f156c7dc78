package dev.logit.adapters.jdbc;

import dev.logit.adapters.jdbc.connection.UrlDatabase;
import dev.logit.adapters.jdbc.read.JdbcTable;
import dev.logit.adapters.jdbc.write.Destination;
import dev.logit.application.output.Sink;
import dev.logit.application.output.TableWriter;
import dev.logit.application.source.Address;
import dev.logit.application.source.Column;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Option;
import java.io.IOException;
import java.util.List;

/** Makes a table at a JDBC URL. */
public final class JdbcSink implements Sink {
    private static final Option TABLE = new Option("table", null, "The table to make");
    private static final Option REPLACE = new Option("replace", "false", "Whether to replace a table of that name");

    @Override
    public String name() {
        return "jdbc";
    }

    @Override
    public String description() {
        return "A new table in a database";
    }

    @Override
    public List<Option> options() {
        return List.of(TABLE, REPLACE, Addresses.USER, Addresses.PASSWORD);
    }

    @Override
    public boolean accepts(Address destination) {
        return Addresses.isJdbc(destination);
    }

    @Override
    public TableWriter open(Address address, List<Column> columns, Address source) throws IOException {
        UrlDatabase database = Addresses.database(address);
        if (database.isTransient()) {
            throw LogitException.usage(
                    database.name()
                            + " is in memory, so the scores would vanish with it. Name a database with --into-url, or a file with -o.");
        }
        boolean replace = address.settings().flag(REPLACE);
        Destination destination = new Destination(database, address.settings().required(TABLE), replace);
        // Only a replacement can harm the source, so only then is it worth a second look.
        try (JdbcTable origin = replace && Addresses.isJdbc(source) ? JdbcSource.table(source) : null) {
            return destination.open(columns, origin);
        }
    }
}
