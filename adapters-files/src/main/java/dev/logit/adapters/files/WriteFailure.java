package dev.logit.adapters.files;

import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Words a failure to write by the name that the user gave, never by that of a temporary file. */
final class WriteFailure {
    private WriteFailure() {}

    static LogitException explain(Path file, IOException failure) {
        return LogitException.environment("Cannot write " + file + ": " + reason(failure), failure);
    }

    private static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "its folder does not exist. Create the folder, or choose another path.";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission denied. The file and its folder must both be writable; or choose another path.";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        if (reason != null && (reason.contains("space") || reason.contains("quota"))) {
            return "the disk is full (" + reason + "). Free some space, or choose a path on another disk.";
        }
        return (reason == null ? "writing was interrupted" : reason) + ". Choose another path.";
    }
}
