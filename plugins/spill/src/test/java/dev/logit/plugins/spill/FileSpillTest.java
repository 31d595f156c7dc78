package dev.logit.plugins.spill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.logit.application.engine.Spill;
import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileSpillTest {
    @Test
    void givesBackWhatManyThreadsWroteAndLeavesNothing(@TempDir Path folder) throws IOException {
        try (Spill.Store store = new FileSpill().open(folder)) {
            long[] places = IntStream.range(0, 200)
                    .parallel()
                    .mapToLong(index -> store.write(ByteBuffer.wrap(bytes(index))))
                    .toArray();
            for (int index = 0; index < places.length; index++) {
                ByteBuffer read = ByteBuffer.allocate(bytes(index).length);
                store.read(places[index], read);
                assertThat(read.array()).isEqualTo(bytes(index));
            }
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void namesTheOptionWhenTheFolderIsAbsent(@TempDir Path folder) {
        assertThatThrownBy(() -> new FileSpill().open(folder.resolve("absent")))
                .isInstanceOf(LogitException.class)
                .hasMessageContaining("--temp-dir");
    }

    private static byte[] bytes(int index) {
        return ("block " + index).repeat(index + 1).getBytes(UTF_8);
    }
}
