package dev.cairn.query.cite;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.core.RelativePaths;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A path as any system, bundler or code host writes it, reduced to its folders and its name.
 *
 * @param isRooted whether it starts at a root, a drive or a scheme
 * @param isSourceLink whether it is a code host's link to a file
 */
public record WrittenPath(List<String> segments, boolean isRooted, boolean isSourceLink) {
    private static final Pattern URL =
            Pattern.compile("(?i)([a-z][a-z\\d+.-]+):(?://[^/]*|(?=/))([^?#]*)(?:\\?[^#:]*)?");
    private static final Pattern ROOT = Pattern.compile("[/\\\\]|[A-Za-z]:[/\\\\]|~/");
    private static final Pattern SOURCE_LINK = Pattern.compile("(?:/[^/]+){2,8}/(?:blob|blame|raw)/[^/]+/.");
    private static final Pattern ESCAPES = Pattern.compile("(?:%\\p{XDigit}{2})++");

    /** The innermost folder of installed code. It ends before a folder that names a package and its version. */
    private static final Pattern LIBRARIES = Pattern.compile(".*/(?:"
            + String.join(
                    "|",
                    "node_modules|site-packages|dist-packages",
                    "pkg/mod(?=/[^@]{1,300}@v\\d)",
                    "registry/src/[^/]+(?=/[^/]+-\\d+\\.\\d)|\\.?cargo/git/checkouts",
                    "rustc(?=/\\p{XDigit}{7})|rustlib/src",
                    "gems(?=/[^/]+-(?:\\d+\\.\\d|\\p{XDigit}{12}/))",
                    "(?<standard>lib(?:64)?/(?:python\\d[\\d.]*|ruby/\\d[\\d.]*)|Python\\d+/[Ll]ib"
                            + "|(?:local/go|lib/go(?:lang|-[\\d.]+)?|go/\\d[\\d.]*/\\w+)/src)")
            + ")/");

    private static final Pattern VERSIONED = Pattern.compile("(.{1,200}?)(?:@v\\d.*|-\\d+\\.\\d.*|-\\p{XDigit}{12})");
    private static final Pattern GO_MAJOR_VERSION = Pattern.compile("v\\d+");

    public static WrittenPath of(String text) {
        Matcher url = URL.matcher(text);
        if (!url.matches()) {
            return new WrittenPath(segments(text), ROOT.matcher(text).lookingAt(), false);
        }
        String path = ESCAPES.matcher(url.group(2))
                .replaceAll(run -> Matcher.quoteReplacement(URLDecoder.decode(run.group(), StandardCharsets.UTF_8)));
        boolean isLink = url.group(1).startsWith("http")
                && (SOURCE_LINK.matcher(path).lookingAt() || text.contains("//raw.githubusercontent.com/"));
        return new WrittenPath(segments(path), true, isLink);
    }

    /** None if the path climbs out of where it starts. */
    private static List<String> segments(String path) {
        String normal = Objects.requireNonNullElse(RelativePaths.resolve("", path.replace('\\', '/')), "");
        return Splitter.on('/').omitEmptyStrings().splitToList(normal);
    }

    public String name() {
        return segments.isEmpty() ? "" : segments.get(segments.size() - 1);
    }

    /** How many segments it shares with the end of another. */
    public int sharedEnding(WrittenPath other) {
        int shared = 0;
        while (shared < Math.min(segments.size(), other.segments.size())
                && fromEnd(shared).equals(other.fromEnd(shared))) {
            shared++;
        }
        return shared;
    }

    /** The name is segment 0. */
    public String fromEnd(int index) {
        return segments.get(segments.size() - 1 - index);
    }

    /** Whether it lies in an installed library, and the file, given by its absolute path, is not that library's source. */
    public boolean isOfAnotherLibrary(WrittenPath file) {
        int length = inLibrary();
        int shared = sharedEnding(file);
        if (shared >= length) {
            return false;
        }
        // A checkout's folder has the package's name without the version.
        Matcher versioned = VERSIONED.matcher(fromEnd(shared));
        if (!versioned.matches() || shared == file.segments.size()) {
            return true;
        }
        boolean nameIsAbove = GO_MAJOR_VERSION.matcher(versioned.group(1)).matches();
        return !file.fromEnd(shared).equalsIgnoreCase(nameIsAbove ? fromEnd(shared + 1) : versioned.group(1));
    }

    /** How many of its last segments name a file of an installed library; 0 if it is none. */
    int inLibrary() {
        String path = "/" + String.join("/", segments);
        Matcher folder = LIBRARIES.matcher(path);
        if (!folder.lookingAt()) {
            return 0;
        }
        int following = 1 + CharMatcher.is('/').countIn(path.substring(folder.end()));
        // A name alone, such as "queue.py", is as likely the project's own.
        return folder.group("standard") == null ? following : Math.max(2, following);
    }
}
