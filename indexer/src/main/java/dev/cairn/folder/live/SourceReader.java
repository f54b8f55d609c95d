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
import dev.cairn.core.Texts;
import dev.cairn.folder.EngineServices;
import dev.cairn.format.Extraction;
import dev.cairn.format.Format;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.source.disk.DiskEntry;
import dev.cairn.source.disk.Found;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Reads, masks and takes apart one file. Whatever goes wrong costs that file alone. Thread-safe. */
final class SourceReader {
    private static final Logger LOG = LoggerFactory.getLogger(SourceReader.class);
    /** Skipped text is read for each query that needs it, up to this multiple of the limit for indexed files. */
    private static final int SKIPPED_TEXT_FACTOR = 8;

    private final Path root;
    private final EngineServices services;
    private final FolderPolicy policy;

    SourceReader(Path root, EngineServices services, FolderPolicy policy) {
        this.root = root;
        this.services = services;
        this.policy = policy;
    }

    /** The hash that the catalog keeps: the same for a text, whatever its line ends and byte-order mark. */
    static String hash(Format format, byte[] bytes) {
        return format.isBinary() ? Hashes.content(bytes) : Hashes.content(Texts.decode(bytes));
    }

    static byte[] bytesOf(Path file, int limit) throws IOException {
        try (InputStream in = Files.newInputStream(file, LinkOption.NOFOLLOW_LINKS)) {
            return in.readNBytes(limit);
        }
    }

    Reading read(Found found, @Nullable StoredFile known, Cancellation cancellation) {
        FileFingerprint unread = new FileFingerprint(
                found.path(), "", found.entry().stamp(), found.entry().bytes(), Mode.SIGNATURE);
        if (found.failure() != null) {
            return new Reading.Unread(unread, FileState.FAILED, found.failure());
        }
        Format format = services.formats().of(found.path());
        String refusal = refusal(found, format);
        if (refusal != null) {
            return new Reading.Unread(unread, FileState.SKIPPED, refusal);
        }
        try {
            byte[] bytes = bytesOf(root.resolve(found.path()), limit(format));
            String hash = hash(format, bytes);
            FileFingerprint seen =
                    new FileFingerprint(found.path(), hash, unread.stamp(), bytes.length, Mode.SIGNATURE);
            if (known != null && known.isIndexed() && known.hash().equals(hash)) {
                return new Reading.Unchanged(seen, known.id());
            }
            return parse(seen, format, bytes, cancellation);
        } catch (NoSuchFileException e) {
            return new Reading.Gone(unread);
        } catch (IOException | RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            cancellation.check();
            LOG.debug("Cannot index {}", found.path(), e);
            return new Reading.Unread(
                    unread,
                    FileState.FAILED,
                    e instanceof IOException
                            ? "cannot be read: " + CairnException.describe(e)
                            : Secrets.mask("", CairnException.describe(e)));
        }
    }

    /** See {@link dev.cairn.query.WorkingTree#skippedText}. */
    Optional<String> skippedText(String path, Predicate<String> isWanted) {
        Path file = root.resolve(path);
        long limit = Math.min((long) SKIPPED_TEXT_FACTOR * services.limits().maxFileBytes(), 1 << 30);
        try {
            DiskEntry entry = DiskEntry.of(file);
            if (entry.type() != DiskEntry.Type.FILE
                    || entry.bytes() > limit
                    || !file.toRealPath().equals(file)) {
                return Optional.empty();
            }
            String text = Texts.decode(bytesOf(file, (int) limit));
            return Optional.of(isWanted.test(text) && !Secrets.isPrivateKey(text) ? Secrets.mask(path, text) : "");
        } catch (IOException | OutOfMemoryError e) {
            LOG.debug("Cannot read {}", path, e);
            return Optional.empty();
        }
    }

    private Reading parse(FileFingerprint seen, Format format, byte[] bytes, Cancellation cancellation) {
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
        Extraction extraction = format.extract(seen.path(), masked);
        problems.addAll(extraction.diagnostics());
        Mode mode = policy.modeOf(seen.path(), extraction.kind(), masked.count());
        return new Reading.Parsed(
                new FileFingerprint(seen.path(), seen.hash(), seen.stamp(), seen.bytes(), mode),
                new FileContent(seen.path(), masked, extraction, format.isBinary()),
                problems.isEmpty() ? null : Texts.abbreviate(String.join("; ", problems), 500));
    }

    private int limit(Format format) {
        return format.isBinary()
                ? services.limits().maxDocumentBytes()
                : services.limits().maxFileBytes();
    }

    private @Nullable String refusal(Found found, Format format) {
        if (found.entry().type() == DiskEntry.Type.LINK) {
            return "a symbolic link, which is not followed; a target inside the folder is indexed under its own path";
        }
        if (found.entry().type() != DiskEntry.Type.FILE) {
            return "not a regular file";
        }
        if (Secrets.isCredentialFile(found.path())) {
            return "a credential file, which is never read";
        }
        if (found.entry().bytes() > limit(format)) {
            return !format.isBinary() && startsAsBinary(found.path())
                    ? "binary"
                    : String.format(
                            Locale.ROOT,
                            "%s (%,d bytes); raise it in config.json",
                            format.isBinary() ? "larger than limits.maxDocumentBytes" : StoredFile.TOO_LARGE,
                            limit(format));
        }
        return TextChecks.hasMinifiedName(found.path()) ? StoredFile.MINIFIED : null;
    }

    private boolean startsAsBinary(String path) {
        try {
            return TextChecks.isBinary(Texts.decode(bytesOf(root.resolve(path), TextChecks.HEAD)));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static @Nullable String refusal(String path, String text, Format format) {
        if (TextChecks.isBinary(text)) {
            return "binary";
        }
        if (Secrets.isPrivateKey(text)) {
            return "a private key, which is never read";
        }
        return TextChecks.isMinified(path, text, format instanceof CodeFormat) ? StoredFile.MINIFIED : null;
    }
}
