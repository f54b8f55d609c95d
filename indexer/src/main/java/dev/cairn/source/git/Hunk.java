package dev.cairn.source.git;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jgit.util.QuotedString;
import org.jspecify.annotations.Nullable;

/**
 * One hunk of a patch that git wrote. JGit's parser is not used, since `git log -L` writes no whole headers.
 *
 * @param before the file's path before the commit; null if it was added
 * @param lines each with its first character: a space, "+" or "-"
 */
public record Hunk(@Nullable String before, @Nullable String after, int oldStart, List<String> lines) {
    private static final Pattern HEADER = Pattern.compile("@@ -(\\d{1,9})");

    /** Its lines that start with one of some characters, without it. */
    public List<String> linesOf(String signs) {
        return lines.stream()
                .filter(line -> signs.indexOf(line.charAt(0)) >= 0)
                .map(line -> line.substring(1))
                .toList();
    }

    static List<Hunk> allIn(String patch) {
        List<Hunk> hunks = new ArrayList<>();
        String before = null;
        String after = null;
        List<String> lines = null;
        for (String line : Splitter.on('\n').omitEmptyStrings().split(patch)) {
            Matcher header = HEADER.matcher(line);
            if (line.startsWith("diff --git ")) {
                lines = null;
            } else if (header.lookingAt()) {
                lines = new ArrayList<>();
                hunks.add(new Hunk(before, after, Integer.parseInt(header.group(1)), lines));
            } else if (lines != null) {
                if (" +-".indexOf(line.charAt(0)) >= 0) {
                    lines.add(line);
                }
            } else if (line.startsWith("--- ")) {
                before = path(line);
            } else if (line.startsWith("+++ ")) {
                after = path(line);
            }
        }
        return hunks;
    }

    /** Git ends a name that has a space with a tab. */
    private static @Nullable String path(String header) {
        String name =
                QuotedString.GIT_PATH.dequote(header.substring("--- ".length()).replaceFirst("\t$", ""));
        return name.equals("/dev/null") ? null : name.substring("a/".length());
    }
}
