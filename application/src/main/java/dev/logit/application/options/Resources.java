package dev.logit.application.options;

import dev.logit.domain.error.LogitException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * What a job may use. None of it changes a result.
 *
 * @param memory the bytes of rows that are kept in the heap before the rest go to temporary files
 * @param temporaryFolder null for the system's
 */
public record Resources(int threads, long memory, @Nullable Path temporaryFolder) {
    public Resources {
        if (threads < 1 || threads > 4096) {
            throw LogitException.usage("--threads takes a number from 1 to 4096.");
        }
        if (memory < 0) {
            throw LogitException.usage("--memory takes a size such as 512m.");
        }
    }

    /** All cores, and the heap that is left after room to read and fit: between a quarter and 60% of it. */
    public static Resources standard() {
        Runtime runtime = Runtime.getRuntime();
        long heap = runtime.maxMemory();
        return new Resources(runtime.availableProcessors(), Math.max(heap / 4, heap / 5 * 3 - (128 << 20)), null);
    }

    public Resources withThreads(int count) {
        return new Resources(count, memory, temporaryFolder);
    }

    public Resources withMemory(long bytes) {
        return new Resources(threads, bytes, temporaryFolder);
    }

    public Resources withTemporaryFolder(Path folder) {
        return new Resources(threads, memory, folder);
    }
}
