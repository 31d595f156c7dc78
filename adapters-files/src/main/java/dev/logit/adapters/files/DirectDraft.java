package dev.logit.adapters.files;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Output to a device or pipe, which has no earlier content to protect. */
final class DirectDraft extends StreamDraft {
    private static final Logger LOG = LoggerFactory.getLogger(DirectDraft.class);

    private final OutputStream destination;
    private final boolean owned;

    DirectDraft(Path file, OutputStream destination, boolean owned) {
        super(file);
        this.destination = destination;
        this.owned = owned;
    }

    @Override
    OutputStream destination() {
        return destination;
    }

    @Override
    void publish() throws IOException {
        if (owned) {
            destination.close();
        }
    }

    @Override
    public void close() {
        try {
            publish();
        } catch (IOException failure) {
            LOG.debug("An abandoned output did not close", failure);
        }
    }
}
