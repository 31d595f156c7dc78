package dev.logit.adapters.jdbc.read;

import dev.logit.adapters.jdbc.connection.Access;
import dev.logit.adapters.jdbc.connection.Database;
import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.schema.Selection;
import dev.logit.application.source.Column;
import dev.logit.application.source.RowWriter;
import dev.logit.application.source.Split;
import dev.logit.application.source.Table;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.sql.SQLException;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A table, view or query, held open in one read-only transaction. */
public final class JdbcTable implements Table {
    private final Database database;
    private final Session session;
    private final Selection selection;
    private @Nullable SnapshotSessions sessions;

    private interface Describer {
        Selection describe(Session session) throws SQLException;
    }

    private interface Reading {
        void read(RowWriter rows) throws SQLException, InterruptedException;
    }

    private JdbcTable(Database database, Session session, Selection selection) {
        this.database = database;
        this.session = session;
        this.selection = selection;
    }

    public static JdbcTable ofTable(Database database, String table) {
        return open(database, Wording.quote(table), session -> Selection.ofTable(session, table, database.name()));
    }

    public static JdbcTable ofQuery(Database database, String query) {
        return open(database, "the query", session -> Selection.ofQuery(session, query));
    }

    private static JdbcTable open(Database database, String what, Describer describer) {
        Session session = database.connect(Access.READ);
        try {
            return new JdbcTable(database, session, describer.describe(session));
        } catch (SQLException failure) {
            session.close();
            throw database.explain("Cannot read " + what + " in " + database.name(), failure);
        } catch (RuntimeException failure) {
            session.close();
            throw failure;
        }
    }

    public Database database() {
        return database;
    }

    /** Free for other questions until reading starts. */
    public Session session() {
        return session;
    }

    public Selection selection() {
        return selection;
    }

    @Override
    public String name() {
        return selection.name() + " in " + database.name();
    }

    @Override
    public List<Column> columns() {
        return selection.columns();
    }

    @Override
    public Iterator<Split> splits(int[] wanted) {
        try {
            Projection projection = Projection.of(session, selection, wanted);
            return session.canCopy()
                    ? copySplits(projection)
                    : List.of(split(rows -> CursorReader.read(session, projection, rows)))
                            .iterator();
        } catch (SQLException failure) {
            throw explain(failure);
        }
    }

    @Override
    public void close() {
        if (sessions != null) {
            sessions.close();
        }
        session.close();
    }

    private Iterator<Split> copySplits(Projection projection) throws SQLException {
        if (selection.table() != null) {
            PageRanges.keepStoredOrder(session);
        }
        int ranges = PageRanges.count(session, selection);
        if (ranges == 1) {
            return List.of(split(rows -> new CopyReader(projection.kinds(), rows).read(session, projection.sql())))
                    .iterator();
        }
        SnapshotSessions shared = new SnapshotSessions(database, session, selection.sql());
        sessions = shared;
        return IntStream.range(0, ranges)
                .mapToObj(range -> split(rows -> readRange(shared, range, projection, rows)))
                .iterator();
    }

    private void readRange(SnapshotSessions shared, int range, Projection projection, RowWriter rows)
            throws SQLException, InterruptedException {
        Session borrowed = shared.borrow(range);
        try {
            // How many rows the earlier ranges hold is not known yet.
            rows.place(name() + (range == 0 ? "" : ", from page " + PageRanges.firstPage(range) + ",") + " row");
            new CopyReader(projection.kinds(), rows).read(borrowed, projection.sql() + PageRanges.condition(range));
        } finally {
            shared.giveBack(borrowed);
        }
    }

    private Split split(Reading reading) {
        return rows -> {
            try {
                reading.read(rows);
            } catch (SQLException failure) {
                throw explain(failure);
            } catch (InterruptedException interrupted) {
                Thread.currentThread().interrupt();
                throw new LogitException(
                        LogitException.Kind.CANCELLED, "Reading " + name() + " was stopped.", interrupted);
            }
        };
    }

    private LogitException explain(SQLException failure) {
        return database.explain("Cannot read " + name(), failure);
    }
}
