package dev.cairn.server.install;

import dev.cairn.api.CairnException;
import dev.cairn.api.ErrorCode;
import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.Texts;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.Objects;
import java.util.UUID;
import java.util.function.UnaryOperator;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.function.IORunnable;
import org.jspecify.annotations.Nullable;

/** A change to one of the user's text files, worked out but not yet made. A missing file counts as empty. */
public final class FileEdit {
    private static final int MAX_BYTES = 8 << 20;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Path file;
    private final String mark;
    private final String before;
    private String after;
    private @Nullable Path deleteUpTo;
    private IORunnable first = () -> {};
    private IORunnable last = () -> {};

    private FileEdit(Path file, String mark, String before, String after) {
        this.file = file;
        this.mark = mark;
        this.before = before;
        this.after = after;
    }

    /** The edit sees the text without its byte order mark, which is kept. */
    static FileEdit of(Path file, UnaryOperator<String> edit) {
        try {
            String text = read(file);
            String mark = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
            String before = text.substring(mark.length());
            String after = edit.apply(before);
            if (!after.equals(before) && Files.exists(file) && !Files.isWritable(file)) {
                throw new CannotEditException("it is read-only");
            }
            return new FileEdit(file, mark, before, after);
        } catch (CannotEditException e) {
            throw refusal(file, e);
        }
    }

    /** The text of a file that may not be the one to edit: in any encoding, and "" if it cannot be read. */
    static String peek(Path file) {
        try {
            return Files.isRegularFile(file) && Files.size(file) <= MAX_BYTES
                    ? Texts.decode(Files.readAllBytes(file))
                    : "";
        } catch (IOException e) {
            return "";
        }
    }

    static boolean isEmptyFolder(Path folder) {
        String[] names = folder.toFile().list();
        return names != null && names.length == 0;
    }

    static CairnException refusal(Path file, CannotEditException reason) {
        return ErrorCode.INVALID_CONFIGURATION.failure(
                reason, "%s was left untouched: %s. Correct that, and run this again.", file, reason.getMessage());
    }

    static String lineEnd(String text) {
        return text.contains("\r\n") ? "\r\n" : "\n";
    }

    public Path file() {
        return file;
    }

    public boolean changesAnything() {
        return !after.equals(before);
    }

    public boolean deletesTheFile() {
        return deleteUpTo != null;
    }

    String before() {
        return before;
    }

    String after() {
        return after;
    }

    FileEdit leaving(String text) {
        after = text;
        return this;
    }

    /** Deletes the file instead, and the folders below {@code top} that this leaves empty. */
    FileEdit deleting(Path top) {
        deleteUpTo = top;
        return this;
    }

    FileEdit precededBy(IORunnable step) {
        first = step;
        return this;
    }

    FileEdit followedBy(IORunnable step) {
        last = step;
        return this;
    }

    /** Replaces the file in one step. A link stays a link, and the permissions stay, since such files often hold keys. */
    public void apply() {
        if (!changesAnything()) {
            return;
        }
        Path real = AbsolutePaths.real(file);
        try {
            first.run();
            if (deleteUpTo == null) {
                write(real);
            } else {
                delete(real, deleteUpTo);
            }
            last.run();
        } catch (IOException e) {
            throw refusal(
                    file,
                    new CannotEditException("it cannot be written (%s)".formatted(CairnException.describe(e)), e));
        }
    }

    private void write(Path real) throws IOException {
        Path draft = real.resolveSibling(".cairn-" + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(Objects.requireNonNull(real.getParent()));
            if (Files.exists(real)) {
                Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(
                    draft,
                    mark + after,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            FileUtils.deleteQuietly(draft.toFile());
        }
    }

    private static void delete(Path real, Path top) throws IOException {
        Files.delete(real);
        for (Path folder = real.getParent();
                folder != null && folder.startsWith(top) && !folder.equals(top) && isEmptyFolder(folder);
                folder = folder.getParent()) {
            Files.delete(folder);
        }
    }

    private static String read(Path file) {
        if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
            return "";
        }
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()
                    || Files.size(file) > MAX_BYTES) {
                throw new CannotEditException("it is not a text file of at most %d MiB".formatted(MAX_BYTES >> 20));
            }
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new CannotEditException("it is not saved as UTF-8", e);
        } catch (IOException e) {
            throw new CannotEditException("it cannot be read (%s)".formatted(CairnException.describe(e)), e);
        }
    }
}
