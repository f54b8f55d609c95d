package dev.cairn.server.hook;

import dev.cairn.core.Texts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A search of files by an agent. Its patterns are literal, or in any dialect of regular expression. */
record Grep(List<String> patterns, List<Path> paths) {
    private static final int LONGEST_PATTERN = 500;
    private static final int SHORTEST_NAME = 3;

    /** Only stands around a name: a Go method's receiver, a flag, a class of characters, an escape or a count. */
    private static final Pattern SYNTAX =
            Pattern.compile("(?<=func )\\\\?\\([^)]*\\)|\\(\\?[a-zA-Z]*[:)]|\\[[^]]*]+|\\\\[a-zA-Z<>]|\\{[\\d,]+}");

    private static final Pattern MEMBER_ACCESS = Pattern.compile("\\\\\\.|::|->");

    /** As in {@code get_(user|item)}, where no word is a whole name. */
    private static final Pattern GROUP_IN_NAME = Pattern.compile("\\w\\\\?\\([^()]*\\||\\|[^()]*\\)\\??\\w");

    private static final Pattern NAME =
            Pattern.compile("[\\p{L}_][\\p{L}\\p{N}_]*+(?:\\.[\\p{L}_][\\p{L}\\p{N}_]*+)*+");

    private static final Set<String> KEYWORDS = Texts.wordSet("""
            abstract async await class const def default enum export extends final fn from fun func function impl
            implements import interface internal let new object override private protected pub public record static
            struct trait type val var void
            """);

    /** The names that it looks for: one for each alternative that is a name, maybe with its declaration or call. */
    Stream<String> names() {
        return patterns.stream()
                .filter(pattern -> pattern.length() <= LONGEST_PATTERN)
                .map(pattern -> SYNTAX.matcher(pattern).replaceAll(" "))
                .filter(pattern -> !GROUP_IN_NAME.matcher(pattern).find())
                .flatMap(pattern -> Stream.of(pattern.split("\\|")))
                .flatMap(alternative -> soleName(alternative).stream());
    }

    private static Optional<String> soleName(String alternative) {
        List<String> words = NAME.matcher(MEMBER_ACCESS.matcher(alternative).replaceAll("."))
                .results()
                .map(MatchResult::group)
                .filter(word -> !KEYWORDS.contains(word))
                .toList();
        return words.stream().findFirst().filter(word -> words.size() == 1 && word.length() >= SHORTEST_NAME);
    }
}
