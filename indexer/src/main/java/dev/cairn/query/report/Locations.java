package dev.cairn.query.report;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.cite.WrittenPath;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The paths and URLs of one line. Runtimes differ little in how they write a file and a line, so one rule reads all.
 *
 * @param rest the line without them: the words of somebody's folders and hosts say nothing of the fault
 */
record Locations(List<Location> found, String rest) {
    private static final int MAX_PATH_CHARS = 500;
    private static final int MAX_NAMES = 24;
    private static final CharMatcher DELIMITER = CharMatcher.whitespace()
            .or(CharMatcher.anyOf("\"'`<>,;|=*{}\u200b"))
            .precomputed();
    private static final CharMatcher SLASH = CharMatcher.anyOf("/\\");
    private static final CharMatcher IN_PATH = CharMatcher.anyOf("./\\");
    private static final Pattern EXTENSION = Pattern.compile("(?<=[\\w\\]])\\.[a-z][a-z0-9]{0,6}(?=$|[:()#?\\]]|\\.$)");
    private static final Pattern LINE = Pattern.compile(
            "(?:\\?[^:\\s]{0,80}+)?(?::(?: ?line )?|#L|\\(|\"?,? (?:on )?line )(\\d{1,7})(?:[:,]\\d{1,7})?");
    /** IPython gives the function, and the line only in the source below it. */
    private static final Pattern FUNCTION_FOLLOWS = Pattern.compile(" in [\\w<]");

    private static final Pattern ABSOLUTE =
            Pattern.compile("^(?:[a-z][a-z+-]*:/|[A-Za-z]:\\\\|[~.]{0,2}[/\\\\][\\w.])");
    /** Without an extension, any other path is likely a route of the application. */
    private static final Pattern ELSEWHERE = Pattern.compile(
            "^(?:[a-z+-]+://(?!localhost|127\\.)|[A-Za-z]:\\\\|~|/(?:home|Users|usr|var|tmp|opt|srv|etc|mnt|root|private|Library)/)");

    private static final int MOST_SEGMENTS_OF_ROUTE = 2;
    private static final Pattern UPWARDS = Pattern.compile("^(?:\\.\\.[/\\\\])++");
    private static final Pattern QUALIFIED_CALL = Pattern.compile("[\\w$.<>]++(?=\\($)");

    static Locations in(String line) {
        List<Location> found = new ArrayList<>(0);
        StringBuilder rest = new StringBuilder(line.length());
        for (int start = 0; start < line.length(); ) {
            int delimiter = DELIMITER.indexIn(line, start);
            int end = delimiter < 0 ? line.length() : delimiter;
            if (end == start) {
                rest.append(line.charAt(start++));
            } else {
                start = read(line, start, end, found, rest);
            }
        }
        return new Locations(found, rest.toString());
    }

    /** Whether the line is a frame of a stack trace, or a compiler's message. */
    boolean isFrame() {
        return found.stream().anyMatch(Location::isInSource);
    }

    /** Go, Rust and the sanitizers put the function on the line above. */
    List<Location> named(String lineAbove) {
        List<String> names = new ArrayList<>();
        Terms.forEachWord(rest, word -> add(word, names));
        if (names.stream().allMatch(name -> name.equals("at"))) {
            Terms.forEachWord(lineAbove, word -> add(word, names));
        }
        return found.stream()
                .map(location -> new Location(location.path(), location.line(), names))
                .toList();
    }

    private static void add(String word, List<String> names) {
        if (names.size() < MAX_NAMES && !Character.isDigit(word.charAt(0))) {
            names.add(word);
        }
    }

    /** Reads the token at a place, and says where to go on. */
    private static int read(String line, int start, int end, List<Location> found, StringBuilder rest) {
        String token = line.substring(start, end);
        if (token.length() > MAX_PATH_CHARS || IN_PATH.matchesNoneOf(token)) {
            rest.append(token);
            return end;
        }
        Matcher extension = EXTENSION.matcher(token);
        int pathEnd = 0;
        while (extension.find()) {
            pathEnd = extension.end();
        }
        int pathStart = pathStart(token, pathEnd == 0 ? token.length() : pathEnd);
        boolean hasSlash = SLASH.indexIn(token, pathStart) >= 0;
        boolean isAbsolute =
                hasSlash && ABSOLUTE.matcher(token.substring(pathStart)).find();
        if (pathEnd == 0) {
            rest.append(token, 0, ELSEWHERE.matcher(token.substring(pathStart)).find() ? pathStart : token.length());
            return end;
        }
        Matcher number = LINE.matcher(line).region(start + pathEnd, line.length());
        boolean hasLine =
                number.lookingAt() && (hasSlash || token.charAt(Math.min(pathEnd, token.length() - 1)) != '(');
        boolean hasFunction = isAbsolute
                && FUNCTION_FOLLOWS
                        .matcher(line)
                        .region(start + pathEnd, line.length())
                        .lookingAt();
        String folders = hasLine && !hasSlash ? packageOf(token.substring(0, pathStart)) : "";
        WrittenPath path = WrittenPath.of(
                folders + UPWARDS.matcher(token.substring(pathStart, pathEnd)).replaceFirst(""));
        found.add(new Location(
                path, hasLine ? Integer.parseInt(number.group(1)) : hasFunction ? Location.SOME_LINE : 0, List.of()));
        // Without a slash or a line, `self.name` and `Node.js` look like files.
        rest.append(
                        token,
                        0,
                        hasLine
                                        || hasFunction
                                        || (isAbsolute
                                                && (path.segments().size() > MOST_SEGMENTS_OF_ROUTE
                                                        || ELSEWHERE
                                                                .matcher(token.substring(pathStart))
                                                                .find()))
                                ? pathStart
                                : token.length())
                .append(hasLine ? " " : "");
        return hasLine ? number.end() : end;
    }

    /** After the last bracket that is still open; a route's folders, such as `(main)` and `[id]`, close theirs. */
    private static int pathStart(String token, int end) {
        int depth = 0;
        for (int i = end - 1; i >= 0; i--) {
            char character = token.charAt(i);
            depth += character == ')' || character == ']' ? 1 : character == '(' || character == '[' ? -1 : 0;
            boolean followsFunction = character == '@' && token.indexOf("://", i) > 0;
            if (depth < 0 || followsFunction) {
                return i + 1;
            }
        }
        return 0;
    }

    /** The JVM writes `a.b.Type.method(Type.java:7)`, so the folders are in the name. */
    private static String packageOf(String before) {
        Matcher call = QUALIFIED_CALL.matcher(before.substring(before.lastIndexOf('/') + 1));
        List<String> parts = call.lookingAt() ? Splitter.on('.').splitToList(call.group()) : List.of();
        return parts.size() > 2 ? String.join("/", parts.subList(0, parts.size() - 2)) + "/" : "";
    }
}
