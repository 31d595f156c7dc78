package dev.logit.adapters.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.logit.application.output.Formats;
import dev.logit.application.output.Outputs;
import dev.logit.domain.error.LogitException;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.zip.GZIPOutputStream;

/** The outputs of one command. Each is reserved before the long work, and none appears until all are written. */
final class Destinations implements AutoCloseable {
    static final String STANDARD_OUTPUT = "-";

    private static final Set<String> STANDARD_OUTPUT_NAMES = Set.of(STANDARD_OUTPUT, "/dev/stdout", "/dev/fd/1");

    private final Outputs outputs;
    private final Screen screen;
    private final List<Path> inputs = new ArrayList<>();
    private final Set<Path> taken = new HashSet<>();
    private final List<Outputs.Draft> drafts = new ArrayList<>();
    private final List<GZIPOutputStream> compressors = new ArrayList<>();
    private boolean standardOutputTaken;
    private boolean committed;

    /** Writes characters. */
    @FunctionalInterface
    interface Text {
        void writeTo(Writer writer) throws IOException;
    }

    Destinations(Outputs outputs, Screen screen, List<String> operands) {
        this.outputs = outputs;
        this.screen = screen;
        for (String operand : operands) {
            for (String name : filesBehind(operand)) {
                regularFile(name).ifPresent(inputs::add);
            }
        }
    }

    static Flag flag(String description) {
        return Flag.of("--output", "FILE", description).withShortName("-o");
    }

    static boolean isStandardOutput(String name) {
        return STANDARD_OUTPUT_NAMES.contains(name);
    }

    static void write(OutputStream output, Text text) throws IOException {
        Writer writer = new BufferedWriter(new OutputStreamWriter(output, UTF_8));
        text.writeTo(writer);
        writer.flush();
    }

    OutputStream open(String name) {
        if (isStandardOutput(name)) {
            takeStandardOutput();
            return screen.data();
        }
        Path file = Arguments.path(name);
        Outputs.Draft draft = outputs.open(file, inputs);
        drafts.add(draft);
        boolean device = Files.exists(file) && !Files.isRegularFile(file);
        if (!device && !taken.add(identity(file))) {
            throw LogitException.usage("Two outputs would both be " + name + ". Give each its own file.");
        }
        return draft.stream();
    }

    /** Like {@link #open}, but compressed if the name asks for it. */
    OutputStream openCompressible(String name) throws IOException {
        if (!Formats.hasExtension(name, "gz")) {
            return open(name);
        }
        GZIPOutputStream stream = new GZIPOutputStream(open(name), 1 << 16);
        compressors.add(stream);
        return stream;
    }

    void takeStandardOutput() {
        if (standardOutputTaken) {
            throw LogitException.usage("Only one result can go to standard output. Give the other a file.");
        }
        standardOutputTaken = true;
    }

    boolean isStandardOutputTaken() {
        return standardOutputTaken;
    }

    void commit() throws IOException {
        for (GZIPOutputStream compressor : compressors) {
            compressor.finish();
        }
        // A full disk must show before the first file is replaced.
        for (Outputs.Draft draft : drafts) {
            draft.stream().flush();
        }
        drafts.forEach(Outputs.Draft::commit);
        committed = true;
    }

    @Override
    public void close() {
        if (!committed && !drafts.isEmpty()) {
            screen.noteAbandonedFile();
        }
        drafts.forEach(Outputs.Draft::close);
    }

    /** A path itself, what standard input is redirected from, or the file in an embedded database's URL. */
    private static List<String> filesBehind(String operand) {
        if (operand.equals("-")) {
            return List.of("/dev/stdin");
        }
        if (!operand.regionMatches(true, 0, "jdbc:", 0, "jdbc:".length())) {
            return List.of(operand);
        }
        String file = operand.replaceFirst("(?i)^jdbc:\\w+:(file:)?", "")
                .replaceFirst("[?;].*", "")
                .replaceFirst("^~", Matcher.quoteReplacement(System.getProperty("user.home")));
        return List.of(file, file + ".mv.db");
    }

    private static Optional<Path> regularFile(String name) {
        try {
            return Optional.of(Path.of(name)).filter(Files::isRegularFile);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    /** The same for every way of spelling a file, even one that does not exist yet. */
    private static Path identity(Path file) {
        try {
            Path absolute = file.toAbsolutePath();
            if (Files.exists(file)) {
                return file.toRealPath();
            }
            return Files.isSymbolicLink(file)
                    ? identity(absolute.resolveSibling(Files.readSymbolicLink(file)))
                    : requireNonNull(absolute.getParent()).toRealPath().resolve(file.getFileName());
        } catch (IOException failed) {
            throw new UncheckedIOException(failed);
        }
    }
}
