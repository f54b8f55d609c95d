package dev.cairn.server.install;

import dev.cairn.core.AbsolutePaths;
import dev.cairn.core.config.DataDirectory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/**
 * One of the user's files, to which Cairn's part is added in such a way that removing it leaves no trace.
 *
 * @param top the folder above it that is never deleted
 * @param without takes all of Cairn's part out of a text
 */
record UserFile(Path path, Path top, DataDirectory data, UnaryOperator<String> without) {
    private static final Pattern NOTHING = Pattern.compile("\\s*(\\{\\s*}\\s*)?");

    FileEdit add(UnaryOperator<String> edit) {
        FileEdit change = FileEdit.of(path, edit);
        if (!change.changesAnything() || hasPart(change.before())) {
            return change;
        }
        Path real = AbsolutePaths.real(path);
        boolean existed = Files.exists(real);
        Path folder = Objects.requireNonNull(real.getParent());
        while (Files.notExists(folder)) {
            folder = Objects.requireNonNull(folder.getParent());
        }
        String remainder = without.apply(change.after());
        boolean fileComesBack = !existed || (remainder.equals(change.before()) && !isNothing(remainder));
        boolean foldersComeBack = existed
                || folder.equals(realTop())
                || (folder.startsWith(realTop()) && !FileEdit.isEmptyFolder(folder));
        RestoreRecord original = RestoreRecord.of(existed, folder, change.before(), remainder);
        return change.precededBy(
                fileComesBack && foldersComeBack
                        ? () -> RestoreRecord.forget(data, real)
                        : () -> original.save(data, real));
    }

    /** The edit takes out Cairn's part, or one client's share of it. */
    FileEdit remove(UnaryOperator<String> edit) {
        FileEdit change = FileEdit.of(path, edit);
        if (!change.changesAnything() || hasPart(change.after())) {
            return change;
        }
        Path real = AbsolutePaths.real(path);
        Optional<RestoreRecord> original = RestoreRecord.load(data, real);
        FileEdit removal;
        if (isNothing(change.after())
                && !original.map(RestoreRecord::existed).orElse(false)
                && !Files.isSymbolicLink(path)) {
            removal = change.deleting(original.map(was -> Path.of(was.folder())).orElse(realTop()));
        } else {
            removal = change.leaving(original.filter(RestoreRecord::existed)
                    .map(was -> was.restore(change.after()))
                    .orElse(change.after()));
        }
        return removal.followedBy(() -> RestoreRecord.forget(data, real));
    }

    private boolean hasPart(String text) {
        return !without.apply(text).equals(text);
    }

    private Path realTop() {
        return AbsolutePaths.real(top);
    }

    private static boolean isNothing(String text) {
        return NOTHING.matcher(text).matches();
    }
}
