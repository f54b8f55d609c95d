package dev.cairn.folder.live;

import dev.cairn.api.CairnException;
import dev.cairn.api.Cancellation;
import dev.cairn.api.Mode;
import dev.cairn.catalog.FileContent;
import dev.cairn.catalog.FileFingerprint;
import dev.cairn.catalog.FileState;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.Hashes;
import dev.cairn.core.Lines;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import dev.cairn.folder.EngineServices;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.image.PictureType;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.source.Item;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads, masks and takes apart one item. Whatever goes wrong costs that item alone. Thread-safe. */
public final class SourceReader {
    private static final Logger LOG = LoggerFactory.getLogger(SourceReader.class);

    /** Skipped text is read for each query that needs it, up to this multiple of the limit for indexed files. */
    private static final int SKIPPED_TEXT_FACTOR = 8;

    private final EngineServices services;

    public SourceReader(EngineServices services) {
        this.services = services;
    }

    /** For an item of no folder. */
    public Reading read(Item item, Cancellation cancellation) {
        return read(item, null, null, cancellation);
    }

    Reading read(Item item, @Nullable StoredFile known, @Nullable FolderPolicy policy, Cancellation cancellation) {
        FileFingerprint unread = fingerprint(item, "", item.bytes(), Mode.SIGNATURE);
        if (item.content() instanceof Item.Unreadable unreadable) {
            return new Reading.Unread(
                    unread, unreadable.failed() ? FileState.FAILED : FileState.SKIPPED, unreadable.reason());
        }
        Format format = services.formats().of(item);
        String refusal = refusal(item, format);
        if (refusal != null) {
            return new Reading.Unread(unread, FileState.SKIPPED, refusal);
        }
        try {
            byte[] bytes = bytesOf(item, limit(format));
            FileFingerprint seen = fingerprint(item, hash(item, bytes), bytes.length, Mode.SIGNATURE);
            if (known != null
                    && known.isIndexed()
                    && known.hash().equals(seen.hash())
                    && known.missing() == item.missing()) {
                return new Reading.Unchanged(seen, known.id());
            }
            return parse(item, seen, bytes, policy, cancellation);
        } catch (NoSuchFileException e) {
            return new Reading.Gone(unread);
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            cancellation.check();
            LOG.debug("Cannot index {}", item.path(), e);
            return new Reading.Unread(
                    unread,
                    // A project is complete without the text of its screenshots.
                    PictureType.needsOcr(e.getMessage()) ? FileState.SKIPPED : FileState.FAILED,
                    e instanceof IOException
                            ? "cannot be read: " + CairnException.describe(e)
                            : Secrets.mask("", CairnException.describe(e)));
        }
    }

    static Reading skip(Item item, String reason) {
        return new Reading.Unread(fingerprint(item, "", item.bytes(), Mode.SIGNATURE), FileState.SKIPPED, reason);
    }

    /** Reads the item only if its stamp does not tell. */
    boolean isUnchanged(Item item, StoredFile file) {
        Format format = services.formats().of(item);
        try {
            return item.isUnchangedSince(file.stamp())
                    || (item.bytes() <= limit(format)
                            && hash(item, bytesOf(item, limit(format))).equals(file.hash()));
        } catch (IOException e) {
            return false;
        }
    }

    /** See {@link dev.cairn.query.WorkingTree#skippedText}. */
    Optional<String> skippedText(Item item, Predicate<String> isWanted) {
        long limit = Math.min((long) SKIPPED_TEXT_FACTOR * services.limits().maxFileBytes(), 1 << 30);
        if (item.bytes() > limit) {
            return Optional.empty();
        }
        try {
            String text = Texts.decode(bytesOf(item, (int) limit));
            return Optional.of(
                    isWanted.test(text) && !Secrets.isPrivateKey(text) ? Secrets.mask(item.path(), text) : "");
        } catch (IOException | OutOfMemoryError e) {
            LOG.debug("Cannot read {}", item.path(), e);
            return Optional.empty();
        }
    }

    private Reading parse(
            Item item, FileFingerprint seen, byte[] bytes, @Nullable FolderPolicy policy, Cancellation cancellation) {
        Format format = services.formats().of(item, bytes);
        List<String> problems = new ArrayList<>();
        String text = format.decode(bytes, problems::add, cancellation);
        String refusal = format.isBinary() ? null : refusal(seen.path(), text, format);
        if (refusal != null) {
            return new Reading.Unread(seen, FileState.SKIPPED, refusal);
        }
        if (!format.isBinary() && Texts.isGarbled(bytes, text)) {
            problems.add("neither UTF-8 nor Windows-1252, so letters outside ASCII are wrong; save it as UTF-8");
        }
        Lines masked = new Lines(Secrets.mask(seen.path(), text));
        Extraction extraction = format.extract(seen.path(), masked, bytes);
        problems.addAll(extraction.diagnostics());
        return new Reading.Parsed(
                fingerprint(
                        item,
                        seen.hash(),
                        seen.bytes(),
                        policy == null
                                ? Mode.SIGNATURE
                                : policy.modeOf(seen.path(), extraction.kind(), masked.count())),
                new FileContent(seen.path(), masked, extraction, format.isBinary()),
                problems.isEmpty() ? null : Texts.abbreviate(Secrets.mask("", String.join("; ", problems)), 500));
    }

    private static FileFingerprint fingerprint(Item item, String hash, long bytes, Mode mode) {
        return new FileFingerprint(item.path(), hash, item.stamp(), bytes, mode, item.missing());
    }

    /** The hash that the catalog keeps: the same for a text, whatever its line ends and byte-order mark. */
    private String hash(Item item, byte[] bytes) {
        return services.formats().of(item, bytes).isBinary()
                ? Hashes.content(bytes)
                : Hashes.content(Texts.decode(bytes));
    }

    private static byte[] bytesOf(Item item, int limit) throws IOException {
        if (item.content() instanceof Item.Bytes content) {
            return content.read(limit);
        }
        throw new IOException("it is no regular file");
    }

    private int limit(Format format) {
        return format.isBinary()
                ? services.limits().maxDocumentBytes()
                : services.limits().maxFileBytes();
    }

    private @Nullable String refusal(Item item, Format format) {
        if (Secrets.isCredentialFile(item.path())) {
            return "a credential file, which is never read";
        }
        if (format.isBinary() && RelativePaths.name(item.path()).startsWith("~$")) {
            return "the lock file that Office keeps while a document is open";
        }
        if (item.bytes() > limit(format)) {
            return !format.isBinary() && startsAsBinary(item)
                    ? "binary"
                    : String.format(
                            Locale.ROOT,
                            "%s (%,d bytes); raise it in config.json",
                            format.isBinary() ? "larger than limits.maxDocumentBytes" : StoredFile.TOO_LARGE,
                            limit(format));
        }
        return TextChecks.hasMinifiedName(item.path()) ? StoredFile.MINIFIED : null;
    }

    private static boolean startsAsBinary(Item item) {
        try {
            return TextChecks.isBinary(Texts.decode(bytesOf(item, TextChecks.HEAD)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static @Nullable String refusal(String path, String text, Format format) {
        if (TextChecks.isBinary(text)) {
            return "binary";
        }
        if (text.startsWith("%PDF-")) {
            return "a PDF under another name; end its name with .pdf";
        }
        if (Secrets.isPrivateKey(text)) {
            return "a private key, which is never read";
        }
        return TextChecks.isMinified(path, text, format instanceof CodeFormat) ? StoredFile.MINIFIED : null;
    }
}
