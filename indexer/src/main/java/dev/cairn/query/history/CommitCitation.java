package dev.cairn.query.history;

import dev.cairn.core.RelativePaths;
import dev.cairn.source.history.VisibleCommit;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A commit as a reply cites it, or as {@code hash:path}; either may have lines of its text.
 *
 * @param path the file or folder whose changes are wanted
 */
public record CommitCitation(String hash, @Nullable String path, int firstLine, int lastLine) {
    private static final Pattern HASH = Pattern.compile("[0-9a-f]{7,64}");
    private static final Pattern CITATION = Pattern.compile(
            "(?:\\[\\d+] )?(?:commit )?(" + HASH + ")(?: \\d{4}-.*|(?::(.+?))??(?::(\\d{1,9})(?:-(\\d{1,9}))?)?)");

    public static Optional<CommitCitation> in(String target) {
        Matcher cited = CITATION.matcher(target.strip());
        return cited.matches()
                ? Optional.of(new CommitCitation(
                        cited.group(1),
                        cited.group(2),
                        cited.group(3) == null ? 1 : Integer.parseInt(cited.group(3)),
                        cited.group(4) == null ? Integer.MAX_VALUE : Integer.parseInt(cited.group(4))))
                : Optional.empty();
    }

    static boolean isHash(String text) {
        return HASH.matcher(text).matches();
    }

    /** Under its name of then, or of today. */
    boolean covers(VisibleCommit.File file) {
        String wanted = path;
        return wanted == null
                || Stream.of(file.path(), file.today()).anyMatch(name -> RelativePaths.isWithin(name, wanted));
    }
}
