package dev.cairn.server.install;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.CairnException;
import dev.cairn.core.ErrorCode;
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

/** A change to one of the user's text files, worked out but not yet made. A missing file counts as empty. */
public final class FileEdit {
    private static final int MAX_BYTES = 8 << 20;
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    private final Path file;
    private final String before;
    private final String after;

    private FileEdit(Path file, String before, String after) {
        this.file = file;
        this.before = before;
        this.after = after;
    }

    /** The edit sees the text without its byte order mark, which is kept. */
    static FileEdit of(Path file, UnaryOperator<String> edit) {
        try {
            String before = read(file);
            String mark = before.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK : "";
            String after = mark + edit.apply(before.substring(mark.length()));
            if (!after.equals(before) && Files.exists(file) && !Files.isWritable(file)) {
                throw new Uneditable("it is read-only");
            }
            return new FileEdit(file, before, after);
        } catch (Uneditable e) {
            throw refusal(file, e);
        }
    }

    static CairnException refusal(Path file, Uneditable reason) {
        return new CairnException(
                ErrorCode.INVALID_CONFIGURATION,
                "%s was left untouched: %s. Correct that, and run this again.".formatted(file, reason.getMessage()),
                reason);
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

    /** Replaces the file in one step. A link stays a link, and the permissions stay, since such files often hold keys. */
    public void apply() {
        if (!changesAnything()) {
            return;
        }
        Path real = AbsolutePaths.real(file);
        Path draft = real.resolveSibling(".cairn-" + UUID.randomUUID() + ".tmp");
        try {
            Files.createDirectories(Objects.requireNonNull(real.getParent()));
            if (Files.exists(real)) {
                Files.copy(real, draft, StandardCopyOption.COPY_ATTRIBUTES);
            }
            Files.writeString(
                    draft,
                    after,
                    StandardOpenOption.CREATE,
                    StandardOpenOption.TRUNCATE_EXISTING,
                    StandardOpenOption.SYNC);
            Files.move(draft, real, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
            FileUtils.deleteQuietly(draft.toFile());
            throw refusal(file, new Uneditable("it cannot be written (%s)".formatted(CairnException.describe(e)), e));
        }
    }

    private static String read(Path file) {
        if (Files.notExists(file, LinkOption.NOFOLLOW_LINKS)) {
            return "";
        }
        try {
            if (!Files.readAttributes(file, BasicFileAttributes.class).isRegularFile()
                    || Files.size(file) > MAX_BYTES) {
                throw new Uneditable("it is not a text file of at most %d MiB".formatted(MAX_BYTES >> 20));
            }
            return Files.readString(file);
        } catch (CharacterCodingException e) {
            throw new Uneditable("it is not saved as UTF-8", e);
        } catch (IOException e) {
            throw new Uneditable("it cannot be read (%s)".formatted(CairnException.describe(e)), e);
        }
    }
}
