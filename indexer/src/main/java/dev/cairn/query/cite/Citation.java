package dev.cairn.query.cite;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One way to read a citation. A file's name may hold spaces, colons and brackets, so the text alone leaves several open,
 * and {@link CitedFile} takes the first that names a file.
 *
 * @param path as it was written; it may also be a symbol's name
 */
public record Citation(String path, Part part) {
    /** Longer than any path. */
    private static final int MAX_CHARS = 5_000;

    private static final int MAX_ENDINGS = 8;
    private static final int MAX_PATH_WORDS = 4;

    private static final CharMatcher QUOTES = CharMatcher.anyOf("`'\"<>").or(CharMatcher.whitespace());
    /** Most targets are one, and no ending can lie within it. */
    private static final Pattern NAME = Pattern.compile("[\\w.]++");

    private static final Pattern BULLET = Pattern.compile("^(?:\\[\\d+]|#\\d+|-->|-|at|from)\\s+");
    private static final Pattern MARKDOWN_LINK = Pattern.compile("\\[[^\\]]*]\\((\\S+)\\)");
    private static final Pattern ID = Pattern.compile("(?:^|^cairn://chunk/|\\bid=)([0-9a-fA-F]{16})(?=$|\\s)");
    private static final Pattern PYTHON_FRAME = Pattern.compile("File \"([^\"]+)\", line (\\d{1,9})");
    private static final Pattern JVM_FRAME =
            Pattern.compile("(?<![\\w$.])([\\w$.]+\\.)[\\w$]+\\.[\\w$<>-]+\\(([\\w$-]+\\.\\w+):(\\d{1,9})\\)");
    private static final Pattern BEFORE_PATH = Pattern.compile(" \\(?|\\(|@(?=\\w+:)");

    private static final Pattern LABEL = Pattern.compile("@?\\w[\\w.:/~-]*@[^\\s/@]+/");
    private static final String CLOCK = "(\\d{1,4}(?::\\d\\d){1,2})";
    private static final String SECONDS = "(\\d{1,9}(?:\\.\\d{1,9})?)";

    private static final String ROWS = ",? rows? (\\d{1,9})(?:[-–](\\d{1,9}))?";
    private static final String HEADING = " § (.+?)(?: \\((?:of \\d+ )?lines[^()]*\\)| id=.*)?$";

    /** What may follow a path, and how to read it. */
    private record Ending(Pattern pattern, Function<MatchResult, Part> part) {
        Ending(String pattern, Function<MatchResult, Part> part) {
            this(Pattern.compile("(?<=\\S)" + pattern), part);
        }
    }

    private static final List<Ending> ENDINGS = List.of(
            new Ending("[ @]" + CLOCK + "(?: ?[-–] ?" + CLOCK + ")?(?!\\S)", Citation::time),
            new Ending("(?:@|#t=)" + SECONDS + "(?:[-,]" + SECONDS + ")?$", Citation::time),
            new Ending(
                    "(?::(?:line )?|#L|,? (?:on )?lines? )(\\d{1,9})(?:C\\d+)?(?:[-–]L?(\\d{1,9})(?:C\\d+)?)?(?![\\w/])",
                    Citation::lines),
            new Ending(" (\\d{1,9})(?:[-–](\\d{1,9}))?$", Citation::lines),
            new Ending("\\((\\d{1,9})(?:, ?\\d+)?\\)(?![.\\w/])", found -> new Part.Line(number(found, 1))),
            new Ending(
                    "(?:,? (?:page|slide) |#(?:page|slide)=)(\\d{1,9})(?!\\w)",
                    found -> new Part.Page(number(found, 1))),
            new Ending(ROWS + "(?:" + HEADING + "|$| id=)", found -> rows(found, 1, found.group(3))),
            new Ending(" § (.+?)" + ROWS + "$", found -> rows(found, 2, found.group(1))),
            new Ending(HEADING, found -> new Part.Section(found.group(1))),
            new Ending("(?<=\\.\\w{1,12})(?:::|[:#])([^\\d\\s].*)", found -> new Part.Name(found.group(1))),
            new Ending(" (?:— |id=|\\((?:transcript|file missing|of \\d+ lines))", found -> Part.WHOLE));

    /** The likeliest reading, whatever files there are. */
    public static Citation of(String text) {
        return parsed(text).get(0);
    }

    /** The text as a path, and then the other readings, the likeliest first. */
    public static List<Citation> readings(String text) {
        return Stream.concat(Stream.of(new Citation(text, Part.WHOLE)), parsed(text).stream())
                .distinct()
                .toList();
    }

    /** The id that the text is, or that it carries as a line of a reply does. */
    public static Optional<String> idIn(String text) {
        return ID.matcher(QUOTES.trimFrom(text)).results().findFirst().map(found -> found.group(1));
    }

    /** Whether its path starts as that of a dependency's file does: name@version/. */
    public boolean isLabelled() {
        return LABEL.matcher(path).lookingAt();
    }

    /** Whether it cites a file even though it starts as a URL does: it has lines, or is a link to a repository's file. */
    public boolean isSurelyFile() {
        WrittenPath written = WrittenPath.of(path);
        return written.isSourceLink()
                || ((part instanceof Part.Line || part instanceof Part.Span)
                        && written.name().contains("."));
    }

    private static List<Citation> parsed(String written) {
        if (written.length() > MAX_CHARS || NAME.matcher(written).matches()) {
            return List.of(new Citation(written, Part.WHOLE));
        }
        String text = unwrapped(written);
        Matcher python = PYTHON_FRAME.matcher(text);
        if (python.find()) {
            return List.of(new Citation(python.group(1), new Part.Line(number(python, 2))));
        }
        Matcher jvm = JVM_FRAME.matcher(text);
        if (jvm.find()) {
            return List.of(new Citation(jvm.group(1).replace('.', '/') + jvm.group(2), new Part.Line(number(jvm, 3))));
        }
        List<Citation> split = ENDINGS.stream()
                .flatMap(ending -> ending.pattern()
                        .matcher(text)
                        .results()
                        .limit(MAX_ENDINGS)
                        .map(found -> new Citation(
                                text.substring(0, found.start()), ending.part().apply(found))))
                .sorted(Comparator.comparingInt(reading -> reading.path().length()))
                .limit(MAX_ENDINGS)
                .flatMap(Citation::withoutLeadingWords)
                .toList();
        return Stream.concat(split.stream(), Stream.of(new Citation(text, Part.WHOLE)))
                .toList();
    }

    private static String unwrapped(String written) {
        String line = written.strip().lines().findFirst().orElse("");
        String text = QUOTES.trimFrom(BULLET.matcher(line).replaceFirst(""));
        Matcher link = MARKDOWN_LINK.matcher(text);
        return link.matches() ? link.group(1) : text;
    }

    /** Itself, and then without the name that may stand before a path, as in "login (src/auth.js:12)". */
    private Stream<Citation> withoutLeadingWords() {
        List<Citation> shorter = new ArrayList<>();
        int folder = CharMatcher.anyOf("/\\").indexIn(path);
        Matcher gap = BEFORE_PATH.matcher(path).region(0, folder < 0 ? path.length() : folder);
        while (gap.find() && gap.end() < path.length()) {
            shorter.add(new Citation(QUOTES.trimFrom(path.substring(gap.end())), part));
        }
        // Nothing before a rooted path is part of it.
        if (!shorter.isEmpty()
                && WrittenPath.of(shorter.get(shorter.size() - 1).path()).isRooted()) {
            return Stream.of(shorter.get(shorter.size() - 1));
        }
        return Stream.concat(Stream.of(this), shorter.stream().skip(Math.max(0, shorter.size() - MAX_PATH_WORDS)));
    }

    private static Part lines(MatchResult found) {
        return found.group(2) == null
                ? new Part.Line(number(found, 1))
                : new Part.Span(number(found, 1), number(found, 2));
    }

    private static Part rows(MatchResult found, int group, @Nullable String sheet) {
        return new Part.Rows(
                sheet, number(found, group), number(found, found.group(group + 1) == null ? group : group + 1));
    }

    /** A citation's start is rounded down and its end up, so what starts at the end is no part of it. */
    private static Part time(MatchResult found) {
        double from = seconds(found.group(1));
        double to = found.group(2) == null ? Math.floor(from) + 1 : seconds(found.group(2));
        return new Part.Time(from, to > from ? Math.nextDown(to) : to);
    }

    private static double seconds(String written) {
        double seconds = 0;
        for (String field : Splitter.on(':').split(written)) {
            seconds = seconds * 60 + Double.parseDouble(field);
        }
        return seconds;
    }

    private static int number(MatchResult found, int group) {
        return Integer.parseInt(found.group(group));
    }
}
