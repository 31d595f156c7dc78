package dev.logit.adapters.jdbc.connection;

/** What a connection is for. */
public enum Access {
    READ,
    WRITE
}
