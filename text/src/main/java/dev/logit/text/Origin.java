package dev.logit.text;

import dev.logit.domain.error.LogitException;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;

/** Opens the bytes behind a location. */
final class Origin {
    private static final String STANDARD_INPUT = "-";
    private static final int GZIP_BUFFER = 1 << 16;

    private Origin() {}

    static String name(String location) {
        return location.equals(STANDARD_INPUT) ? "standard input" : location;
    }

    static InputStream open(String location) {
        if (location.equals(STANDARD_INPUT)) {
            return new FilterInputStream(System.in) {
                @Override
                public void close() {
                    // Standard input belongs to the process.
                }
            };
        }
        try {
            return new FileInputStream(location);
        } catch (FileNotFoundException failure) {
            throw explain(location, failure);
        }
    }

    /** Inflates gzip, which is known by its first bytes, since a pipe has no name to tell by. */
    static InputStream inflate(InputStream raw) throws IOException {
        PushbackInputStream input = new PushbackInputStream(raw, 2) {
            /** GZIPInputStream takes 0 for the end, and would drop the later members that a slow pipe has yet to give. */
            @Override
            public int available() {
                return 1;
            }
        };
        byte[] start = input.readNBytes(2);
        input.unread(start);
        boolean gzip = start.length == 2 && start[0] == 0x1f && start[1] == (byte) 0x8b;
        return gzip ? new GZIPInputStream(input, GZIP_BUFFER) : input;
    }

    private static LogitException explain(String location, FileNotFoundException failure) {
        File file = new File(location);
        if (file.isDirectory()) {
            return LogitException.data(location + " is a folder. Name a file in it.");
        }
        if (file.exists()) {
            return LogitException.environment(location + " cannot be read. Check its permissions.", failure);
        }
        if (Pattern.compile("(?is)://|:.*@|password|pwd|jdbc:")
                .matcher(location)
                .find()) {
            // Neither the location nor the failure, which repeats it, is passed on.
            return LogitException.data("The source is no file, and is not repeated here since it may hold a password. "
                    + "A database needs a URL that starts with jdbc:, such as jdbc:postgresql://host/name. "
                    + "Download anything else first, or pipe it in and give - as the source.");
        }
        return LogitException.environment(location + ": no such file. Check the name and the folder.", failure);
    }
}
