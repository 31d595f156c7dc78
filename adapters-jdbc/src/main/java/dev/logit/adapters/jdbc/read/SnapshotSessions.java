package dev.logit.adapters.jdbc.read;

import dev.logit.adapters.jdbc.connection.Access;
import dev.logit.adapters.jdbc.connection.Database;
import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.sql.Engine;
import dev.logit.domain.error.LogitException;
import java.sql.SQLException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** PostgreSQL sessions that all see one snapshot. Another is opened only when all are busy. */
final class SnapshotSessions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(SnapshotSessions.class);

    private final Database database;
    private final String snapshot;
    private final String table;
    private final Deque<Session> idle = new ArrayDeque<>();
    private final List<Session> opened = new ArrayList<>();
    private int spare;
    private int turn;

    /** The first session exports the snapshot, and must stay open for as long as others may join. */
    SnapshotSessions(Database database, Session first, String table) throws SQLException {
        this.database = database;
        this.table = table;
        this.spare = database.mostConnections() - 1;
        this.snapshot = spare > 0 ? first.values("SELECT pg_export_snapshot()").get(0) : "";
        idle.add(first);
    }

    /**
     * Lends a session. Ranges are served in order: a later one that held the only session could be waiting for an
     * earlier one's rows to be written.
     */
    synchronized Session borrow(int range) throws InterruptedException {
        while (range > turn || (idle.isEmpty() && !openAnother())) {
            wait();
        }
        turn++;
        notifyAll();
        return idle.pop();
    }

    synchronized void giveBack(Session session) {
        idle.push(session);
        notifyAll();
    }

    @Override
    public synchronized void close() {
        spare = 0;
        opened.forEach(Session::close);
    }

    private boolean openAnother() {
        if (spare == 0) {
            return false;
        }
        Session session = null;
        try {
            session = database.connect(Access.READ);
            session.execute("SET TRANSACTION SNAPSHOT " + Engine.enclose(snapshot, "'"));
            // Queueing behind an ALTER TABLE that waits for the first session would never end.
            session.execute("LOCK TABLE " + table + " IN ACCESS SHARE MODE NOWAIT");
            PageRanges.keepStoredOrder(session);
            spare--;
            opened.add(session);
            return idle.add(session);
        } catch (SQLException | LogitException refused) {
            LOG.debug("The server gave no further session, so reading goes on with {}.", opened.size() + 1);
            if (session != null) {
                session.close();
            }
            spare = 0;
            return false;
        }
    }
}
