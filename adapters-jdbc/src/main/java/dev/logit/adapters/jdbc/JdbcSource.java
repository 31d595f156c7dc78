package dev.logit.adapters.jdbc;

import dev.logit.adapters.jdbc.read.JdbcTable;
import dev.logit.application.source.Address;
import dev.logit.application.source.Source;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Option;
import java.util.List;
import java.util.Optional;

/** Reads a table, a view or a query at a JDBC URL. */
public final class JdbcSource implements Source {
    private static final Option TABLE = new Option("table", null, "The table or view to read");
    private static final Option QUERY = new Option("query", null, "The SELECT statement to read");

    @Override
    public String name() {
        return "jdbc";
    }

    @Override
    public String description() {
        return "A table, view or query in a database";
    }

    @Override
    public List<Option> options() {
        return List.of(TABLE, QUERY, Addresses.USER, Addresses.PASSWORD);
    }

    @Override
    public boolean accepts(Address address) {
        return Addresses.isJdbc(address);
    }

    @Override
    public Table open(Address address) {
        return table(address);
    }

    static JdbcTable table(Address address) {
        Optional<String> table = address.settings().text(TABLE);
        Optional<String> query = address.settings().text(QUERY);
        if (table.isPresent() == query.isPresent()) {
            throw LogitException.usage("A database is read with either --table or --query. Give one of them.");
        }
        return table.isPresent()
                ? JdbcTable.ofTable(Addresses.database(address), table.get())
                : JdbcTable.ofQuery(Addresses.database(address), query.orElseThrow());
    }
}
