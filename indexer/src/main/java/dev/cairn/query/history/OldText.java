package dev.cairn.query.history;

import dev.cairn.core.Lines;
import dev.cairn.core.Texts;
import dev.cairn.format.secrets.Secrets;
import dev.cairn.source.history.VisibleCommit;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.jgit.diff.EditList;
import org.eclipse.jgit.diff.HistogramDiff;
import org.eclipse.jgit.diff.RawText;
import org.eclipse.jgit.diff.RawTextComparator;
import org.jspecify.annotations.Nullable;

/** A file's text in some commit, masked as the file would be. */
final class OldText {
    private static final int MAX_BYTES = 4 << 20;

    /** One file's masked text on both sides of a commit; "" where it is absent or is never read. */
    record Change(String hash, VisibleCommit.File file, Lines before, Lines after) {
        EditList edits() {
            return OldText.edits(before, after);
        }
    }

    private OldText() {}

    /** "" for a file that is no text, is too large or is a credential. */
    static Lines of(String path, byte[] bytes) {
        String text = bytes.length > MAX_BYTES || Secrets.isCredentialFile(path) ? "" : Texts.decode(bytes);
        return new Lines(text.indexOf('\0') >= 0 || Secrets.isPrivateKey(text) ? "" : Secrets.mask(path, text));
    }

    /** Empty if git does not have both sides. A file that is or ever becomes a credential has no text. */
    static Optional<Change> change(HistoryScope scope, String hash, VisibleCommit.File file) {
        Lines none = new Lines("");
        if (Stream.of(file.before(), file.after(), file.today())
                .anyMatch(path -> path != null && Secrets.isCredentialFile(path))) {
            return Optional.of(new Change(hash, file, none, none));
        }
        String before =
                file.before() == null ? null : hash + "^:" + scope.rules().fromTop(file.before());
        String after = file.after() == null ? null : hash + ":" + scope.rules().fromTop(file.after());
        List<String> names = Stream.of(before, after).filter(Objects::nonNull).toList();
        Map<String, byte[]> read = scope.git().files(names);
        if (read.size() < names.size()) {
            return Optional.empty();
        }
        return Optional.of(new Change(
                hash,
                file,
                masked(file.before(), read.get(before), file),
                masked(file.after(), read.get(after), file)));
    }

    static EditList edits(Lines before, Lines after) {
        return new HistogramDiff().diff(RawTextComparator.DEFAULT, raw(before), raw(after));
    }

    static RawText raw(Lines text) {
        return new RawText(text.text().getBytes(StandardCharsets.UTF_8));
    }

    /** What is secret depends on a file's name, and a value stays secret under the name that it had before. */
    private static Lines masked(@Nullable String path, byte @Nullable [] bytes, VisibleCommit.File file) {
        if (path == null || bytes == null) {
            return new Lines("");
        }
        Lines text = of(path, bytes);
        return path.equals(file.today()) ? text : new Lines(Secrets.mask(file.today(), text.text()));
    }
}
