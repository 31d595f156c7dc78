package dev.logit.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.logit.domain.error.LogitException;
import dev.logit.domain.error.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;

/** Brings text to UTF-8 from the encoding that its byte-order mark or the user names. Nothing is guessed. */
record Decoding(InputStream utf8, Charset charset) {
    private static final int INSPECTED = 512;
    private static final int CONTROLS_OF_BINARY = 3;
    private static final char BELL = 7;
    private static final String EXPORT = "Save or export the table as CSV.";
    private static final String UNPACK = "Unpack it first; only gzip is read directly.";

    /** A kind of file that is not text, by its first bytes as Latin-1. */
    private record Signature(String start, String kind, String advice) {}

    private static final List<Signature> SIGNATURES = List.of(
            new Signature(
                    "PK\3\4", "a workbook (.xlsx, .ods) or a zip archive", "Save the sheet as CSV, or unpack it."),
            new Signature("\320\317\21\340", "an Excel workbook (.xls)", EXPORT),
            new Signature("PAR1\25", "a Parquet file", EXPORT),
            new Signature("ARROW1\0", "an Arrow or Feather file", EXPORT),
            new Signature("%PDF-", "a PDF document", EXPORT),
            new Signature("SQLite format 3\0", "a SQLite database", "Give jdbc:sqlite:FILE and --table."),
            new Signature("\50\265\57\375", "compressed with Zstandard", UNPACK),
            new Signature("\3757zXZ", "compressed with xz", UNPACK),
            new Signature("BZh91AY", "compressed with bzip2", UNPACK));

    static Charset charsetNamed(String typed) {
        try {
            return Charset.forName(typed);
        } catch (IllegalArgumentException unknown) {
            Set<String> known = Charset.availableCharsets().keySet();
            throw LogitException.usage(
                    "There is no encoding %s. %s".formatted(Wording.quote(typed), Wording.nearest(typed, known)));
        }
    }

    static Decoding of(InputStream raw, Charset stated, String name) throws IOException {
        byte[] inspected = raw.readNBytes(INSPECTED);
        String start = new String(inspected, ISO_8859_1);
        InputStream input = new SequenceInputStream(new ByteArrayInputStream(inspected), raw);
        Charset charset = stated;
        if (start.startsWith("\357\273\277")) {
            input.skipNBytes(3);
            charset = UTF_8;
        } else if (start.startsWith("\377\376\0\0") || start.startsWith("\0\0\376\377")) {
            charset = Charset.forName("UTF-32");
        } else if (start.startsWith("\377\376") || start.startsWith("\376\377")) {
            charset = StandardCharsets.UTF_16;
        } else {
            refuseBinary(start, stated, name);
        }
        return new Decoding(charset.equals(UTF_8) ? input : new Transcoder(input, charset), charset);
    }

    /** Refuses a chunk that holds bytes which did not decode. */
    void verify(Chunk chunk, String name) {
        int from = Bytes.skipAscii(chunk.bytes(), 0, chunk.length());
        ByteBuffer rest = ByteBuffer.wrap(chunk.bytes(), from, chunk.length() - from);
        CharBuffer discarded = CharBuffer.allocate(4096);
        CharsetDecoder decoder = UTF_8.newDecoder();
        CoderResult result;
        do {
            result = decoder.decode(rest, discarded.clear(), true);
        } while (result.isOverflow());
        if (result.isError()) {
            long line = chunk.firstLine() + Bytes.countLineEnds(chunk.bytes(), 0, rest.position());
            throw LogitException.data(("%s line %s is not %s text. Name the file's encoding with --encoding "
                            + "(Excel in Western countries writes windows-1252), or save it as UTF-8.")
                    .formatted(name, line, charset.name()));
        }
    }

    /** Those that terminals do not use, but for Hive's delimiter. */
    private static int countControls(String text) {
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            char character = text.charAt(at);
            count += character < BELL && character != 1 ? 1 : 0;
        }
        return count;
    }

    private static void refuseBinary(String start, Charset stated, String name) {
        for (Signature signature : SIGNATURES) {
            if (start.startsWith(signature.start())) {
                throw LogitException.data(
                        "%s is %s, not text. %s".formatted(name, signature.kind(), signature.advice()));
            }
        }
        if (stated.equals(UTF_8) && countControls(start) >= CONTROLS_OF_BINARY) {
            throw LogitException.data(name + " is a binary file, not UTF-8 text. " + EXPORT
                    + " If it is text, name its encoding, as in --encoding UTF-16LE.");
        }
    }
}
