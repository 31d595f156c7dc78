package dev.logit.adapters.jdbc;

import dev.logit.adapters.jdbc.connection.UrlDatabase;
import dev.logit.application.source.Address;
import dev.logit.domain.error.LogitException;
import dev.logit.domain.plugin.Option;
import dev.logit.domain.plugin.Settings;

/** What the source and the sink both read from an address. */
final class Addresses {
    static final Option USER = new Option("user", null, "The database user");
    static final Option PASSWORD = new Option("password", null, "That user's password");

    private Addresses() {}

    static boolean isJdbc(Address address) {
        return address.location().startsWith("jdbc:");
    }

    static UrlDatabase database(Address address) {
        if (!isJdbc(address)) {
            throw LogitException.usage("A database's address is a JDBC URL, such as jdbc:postgresql://host/database.");
        }
        Settings settings = address.settings();
        return new UrlDatabase(
                address.location(),
                settings.text(USER).orElse(null),
                settings.text(PASSWORD).orElse(null));
    }
}
