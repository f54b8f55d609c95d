package dev.cairn.format.office;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.ErrorCode;
import dev.cairn.format.Format;
import dev.cairn.format.document.DocumentSettings;
import dev.cairn.format.document.MarkedText;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;

/** The reading of one file: its limits, and where its text and problems go. */
final class Job {
    /** Of files within files, such as a forwarded mail's attachment. */
    static final int DEEPEST_FILE = 10;

    /** The heading of a file that a text document embeds. */
    static final int EMBEDDED_LEVEL = 1;

    /** Shared with the files within this one, which come back through their own formats on the same thread. */
    private static final ThreadLocal<Spent> SPENT = ThreadLocal.withInitial(Spent::new);

    private static final class Spent {
        int depth;
        int pictures;
        long unpackedBytes;
    }

    /** Ends the reading once the text has reached its limit. */
    static final class Full extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** What the file's name says that it is. */
    final OfficeType named;

    final DocumentSettings settings;
    final MarkedText text;
    final Cancellation cancellation;
    private final int maxNesting;
    private final Function<String, Format> formats;
    private final Consumer<String> problems;
    private final Set<String> reported = new HashSet<>();
    private final Spent spent = SPENT.get();
    private long chars;
    private boolean isCounting = true;

    Job(
            OfficeType named,
            DocumentSettings settings,
            int maxNesting,
            Function<String, Format> formats,
            MarkedText text,
            Consumer<String> problems,
            Cancellation cancellation) {
        this.named = named;
        this.settings = settings;
        this.maxNesting = maxNesting;
        this.formats = formats;
        this.text = text;
        this.problems = problems;
        this.cancellation = cancellation;
        if (spent.depth == 0) {
            spent.pictures = 0;
            spent.unpackedBytes = 0;
        }
    }

    void problem(String causeAndRemedy) {
        if (reported.add(causeAndRemedy)) {
            problems.accept(causeAndRemedy);
        }
    }

    void hasMacros() {
        problem("It has macros, which are neither run nor indexed.");
    }

    void linksOutside() {
        problem("It takes content from other files or addresses, which is never fetched. Embed it to have it found.");
    }

    /** Counts text that is gathered before it is written, such as a table's. */
    void count(long more) {
        cancellation.check();
        chars += more;
        if (isCounting && (chars > settings.maxTextChars() || text.isFull())) {
            throw new Full();
        }
    }

    /** So that what was gathered can be written after a failure. */
    void stopCounting() {
        isCounting = false;
    }

    /** Returns how much this file and all within it have unpacked. */
    long countUnpacked(int bytes) {
        cancellation.check();
        spent.unpackedBytes += bytes;
        return spent.unpackedBytes;
    }

    void checkDepth(int depth) {
        if (depth > maxNesting) {
            throw ErrorCode.LIMIT_EXCEEDED.failure(
                    "It nests more than %,d levels deep. If you trust the file, raise `limits.maxNesting`.",
                    maxNesting);
        }
    }

    /** Writes another file under a heading of its own. */
    void attach(int level, String name, byte[] bytes) {
        text.heading(level, "Attachment: " + name);
        include(level, name, "Its attachment " + name, bytes);
    }

    /** Writes the text that a picture shows, if it is of a type that is read. */
    void picture(String name, byte[] bytes) {
        if (!settings.ocr() || !formats.apply(name).isBinary()) {
            return;
        }
        if (++spent.pictures > settings.maxOcrPages()) {
            problem("Only its first %,d pictures were read. Raise `documents.maxOcrPages` to read the rest."
                    .formatted(settings.maxOcrPages()));
            return;
        }
        include(0, name, "A picture in it", bytes);
    }

    /** Writes the file itself as one of another name. */
    void readAs(String name, byte[] bytes) {
        include(0, name, "Its text", bytes);
    }

    private void include(int level, String name, String subject, byte[] bytes) {
        count(0);
        if (spent.depth >= DEEPEST_FILE) {
            problem("Files that lie more than %d deep within it were not read. Save them beside it."
                    .formatted(DEEPEST_FILE));
            return;
        }
        spent.depth++;
        try {
            text.append(
                    level, name, formats.apply(name), bytes, cause -> problem(subject + ": " + cause), cancellation);
        } catch (CairnException e) {
            cancellation.check();
            problem(subject + " was not read. " + e.getMessage());
        } finally {
            spent.depth--;
        }
    }
}
