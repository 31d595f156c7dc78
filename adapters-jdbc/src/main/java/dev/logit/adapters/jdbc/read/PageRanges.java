package dev.logit.adapters.jdbc.read;

import dev.logit.adapters.jdbc.connection.Session;
import dev.logit.adapters.jdbc.schema.Selection;
import java.sql.SQLException;
import java.util.List;

/** Cuts a PostgreSQL table into runs of pages. The cuts depend on the table alone. */
final class PageRanges {
    /** 8 MiB, at the usual size of a page. */
    static final int PAGES = 1024;

    // Only an ordinary table without heirs has one run of pages, and only version 14 and later can seek to one.
    private static final String PAGE_COUNT = """
            SELECT pg_relation_size(oid) / current_setting('block_size')::int FROM pg_class
            WHERE oid = ?::regclass AND relkind = 'r' AND NOT relhassubclass
              AND current_setting('server_version_num')::int >= 140000
              AND relam = (SELECT oid FROM pg_am WHERE amname = 'heap')""";

    private PageRanges() {}

    static int count(Session session, Selection selection) throws SQLException {
        List<String> pages = selection.table() == null ? List.of() : session.values(PAGE_COUNT, selection.sql());
        return pages.isEmpty() ? 1 : (int) Math.max(1, (Long.parseLong(pages.get(0)) + PAGES - 1) / PAGES);
    }

    static long firstPage(int range) {
        return (long) range * PAGES;
    }

    /** Every row of the snapshot is on a page that existed when the pages were counted, which was later. */
    static String condition(int range) {
        return " WHERE q.ctid >= '(" + firstPage(range) + ",0)' AND q.ctid < '(" + firstPage(range + 1) + ",0)'";
    }

    /** Joining another scan midway, parallel workers and covering indexes would each change the order of rows. */
    static void keepStoredOrder(Session session) throws SQLException {
        session.execute("SET LOCAL synchronize_seqscans = off; SET LOCAL max_parallel_workers_per_gather = 0;"
                + " SET LOCAL enable_indexonlyscan = off");
    }
}
