package dev.logit.adapters.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assumptions.assumeThat;

import dev.logit.application.output.Outputs;
import dev.logit.application.output.Outputs.Draft;
import dev.logit.domain.error.LogitException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(OS.WINDOWS)
class AtomicFilesTest {
    private final Outputs outputs = new AtomicFiles();

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeEarlierFile() throws IOException {
        file = Files.writeString(folder.resolve("model.json"), "earlier");
    }

    @Test
    void replacesAFileOnlyOnCommitAndKeepsItsPermissions() throws IOException {
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        try (Draft draft = outputs.open(file, List.of())) {
            assertThat(others()).isEmpty();
            draft.stream().write("later".getBytes(UTF_8));
            draft.stream().close();
            assertThat(file).hasContent("earlier");
            assertThat(others())
                    .singleElement()
                    .extracting(AtomicFilesTest::permissions)
                    .isEqualTo("rw-------");
            draft.commit();
        }
        assertThat(file).hasContent("later");
        assertThat(permissions(file)).isEqualTo("rw-r-----");
        assertThat(others()).isEmpty();
    }

    @Test
    void givesANewFileTheUsualPermissionsWhateverItsNameAndSize() throws IOException {
        Path fresh = folder.resolve("n".repeat(255));
        write(fresh, "");
        assertThat(fresh).isEmptyFile();
        assertThat(permissions(fresh)).isEqualTo(permissions(file));
    }

    @Test
    void leavesNothingOfAnAbandonedDraft() throws IOException {
        try (Draft draft = outputs.open(file, List.of())) {
            draft.stream().write(new byte[1 << 20]);
        }
        assertThat(file).hasContent("earlier");
        assertThat(others()).isEmpty();
    }

    @Test
    void writesThroughLinksEvenToAFileThatIsNotThereYet() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("latest"), Path.of("model.json"));
        Path dangling = Files.createSymbolicLink(folder.resolve("next"), Path.of("new.json"));
        write(link, "one");
        write(dangling, "two");
        assertThat(List.of(link, dangling)).allMatch(Files::isSymbolicLink);
        assertThat(file).hasContent("one");
        assertThat(folder.resolve("new.json")).hasContent("two");
    }

    @Test
    void refusesAnInputUnderAnyName() throws IOException {
        for (Path alias : List.of(
                folder.resolve("./model.json"),
                Files.createSymbolicLink(folder.resolve("soft"), file),
                Files.createLink(folder.resolve("hard"), file))) {
            assertThatThrownBy(() -> outputs.open(alias, List.of(folder.resolve("absent"), file)))
                    .hasMessageContaining("would overwrite the input");
        }
    }

    @Test
    void refusesABadPathAtOnce() throws IOException {
        Path loop = Files.createSymbolicLink(folder.resolve("loop"), Path.of("loop"));
        Map.of(
                        folder,
                        "is a folder",
                        folder.resolve("absent/x"),
                        "folder does not exist",
                        file.resolve("x"),
                        "Cannot write",
                        folder.resolve("n".repeat(300)),
                        "Cannot write",
                        loop,
                        "form a loop")
                .forEach((path, cause) -> assertThatThrownBy(() -> outputs.open(path, List.of()))
                        .isInstanceOf(LogitException.class)
                        .hasMessageContainingAll(path.toString(), cause));
    }

    @Test
    void wordsADenialByTheUsersPath() {
        assertThat(WriteFailure.explain(file, new AccessDeniedException(".logit-1.tmp")))
                .hasMessageStartingWith("Cannot write " + file + ": permission denied");
    }

    @Test
    void saysThatTheDiskIsFullAndNeverCommitsAfterIt() {
        Path full = Path.of("/dev/full");
        assumeThat(full).exists();
        try (Draft draft = outputs.open(full, List.of())) {
            assertThatThrownBy(() -> draft.stream().write(new byte[1 << 20])).hasMessageContaining("disk is full");
            assertThatThrownBy(draft::commit).hasMessageContaining("disk is full");
        }
    }

    @Test
    void writesStraightIntoAPipe() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        write(pipe, "scores");
        assertThat(reader.getInputStream()).hasContent("scores");
        assertThat(Files.isRegularFile(pipe)).isFalse();
    }

    @Test
    void appendsToAStandardOutputThatIsAFile() throws Exception {
        Process job = job("/dev/stdout")
                .redirectOutput(ProcessBuilder.Redirect.appendTo(file.toFile()))
                .start();
        job.getOutputStream().close();
        assertThat(job.waitFor()).isZero();
        assertThat(file).hasContent("earlierlater");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void keepsTheEarlierFileWhenTheProcessIsStopped(boolean forcibly) throws Exception {
        Process job = job(file.toString()).start();
        assertThat(job.errorReader().lines().anyMatch("written"::equals)).isTrue();
        assertThat(others()).hasSize(1);
        // Process.destroy would also close the job's input, and so let it commit.
        assertThat(forcibly ? job.toHandle().destroyForcibly() : job.toHandle().destroy())
                .isTrue();
        job.waitFor();
        assertThat(file).hasContent("earlier");
        assertThat(others()).hasSize(forcibly ? 1 : 0);
    }

    /** Writes a draft, and commits it when its input ends. */
    static final class Job {
        private Job() {}

        public static void main(String[] arguments) throws IOException {
            try (Draft draft = new AtomicFiles().open(Path.of(arguments[0]), List.of())) {
                draft.stream().write("later".getBytes(UTF_8));
                draft.stream().flush();
                System.err.println("written");
                System.in.readAllBytes();
                draft.commit();
            }
        }
    }

    private static ProcessBuilder job(String output) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Job.class.getName(), output);
    }

    private void write(Path target, String content) throws IOException {
        try (Draft draft = outputs.open(target, List.of())) {
            draft.stream().write(content.getBytes(UTF_8));
            draft.commit();
        }
    }

    private List<Path> others() throws IOException {
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(path -> !path.equals(file)).toList();
        }
    }

    private static String permissions(Path path) {
        try {
            return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }
}
