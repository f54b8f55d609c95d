package dev.cairn.query.ask;

import dev.cairn.api.AskResult;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks a model's answer against its sources, and passes on each part of it as soon as that part cannot change. */
final class AnswerText {
    static final String NO_ANSWER = "NO_ANSWER";

    private static final String NUMBER = "(?:(?i:sources?)\\s?|\\^)?\\d{1,4}(?:\\s?[-–]\\s?\\d{1,4})?";
    private static final Pattern CODE_OR_CITATION = Pattern.compile(
            "(?s:```.*?(?:```|\\z))|`[^`\\n]*`?|(?<space> ?)[\\[【](?<numbers>%s(?:\\s?[,;]\\s?%1$s){0,20})[\\]】]"
                    .formatted(NUMBER));
    private static final Pattern RANGE = Pattern.compile("(\\d+)(?:\\s?[-–]\\s?(\\d+))?");
    private static final Pattern DECLINING = Pattern.compile("[*_`\"']*" + NO_ANSWER + "[*_`\"'.]*");

    /** The end of an unfinished answer that may yet become a citation, a think tag or the word that declines. */
    private static final Pattern UNFINISHED =
            Pattern.compile("\\s*([\\[【][^\\]】\\n]{0,200}|</?\\w{0,9}|[*_`\"']*(N[A-Z_]{0,8})?)\\z");

    /** @param removed the numbers that no source has */
    record Checked(String text, boolean citesSource, boolean declined, List<Integer> removed) {}

    private final List<AskResult.Source> sources;
    private final Consumer<String> stream;
    private String shown = "";

    AnswerText(List<AskResult.Source> sources, Consumer<String> stream) {
        this.sources = sources;
        this.stream = stream;
    }

    void show(String soFar) {
        if (!soFar.contains(NO_ANSWER)) {
            emit(check(UNFINISHED.matcher(soFar).replaceFirst("")).text());
        }
    }

    Checked check(String reply) {
        SortedSet<Integer> cited = new TreeSet<>();
        Matcher matcher = CODE_OR_CITATION.matcher(reply);
        String text = matcher.replaceAll(found -> {
            boolean isCitation = matcher.group("numbers") != null && !isSubscript(reply, matcher);
            return Matcher.quoteReplacement(isCitation ? citation(matcher, cited) : found.group());
        });
        boolean citesSource = cited.stream().anyMatch(this::exists);
        boolean declined = DECLINING.matcher(reply).lookingAt() || (!citesSource && reply.contains(NO_ANSWER));
        return new Checked(
                DECLINING.matcher(text).replaceAll("").strip(),
                citesSource && !declined,
                declined,
                cited.stream().filter(number -> !exists(number)).toList());
    }

    private String citation(Matcher citation, Set<Integer> cited) {
        List<Integer> numbers = RANGE.matcher(citation.group("numbers"))
                .results()
                .flatMap(range -> numbers(
                        Integer.parseInt(range.group(1)),
                        Integer.parseInt(Objects.requireNonNullElse(range.group(2), range.group(1)))))
                .distinct()
                .toList();
        cited.addAll(numbers);
        String kept = numbers.stream()
                .filter(this::exists)
                .map(number -> "[" + number + "]")
                .collect(Collectors.joining());
        return kept.isEmpty() ? "" : citation.group("space") + kept;
    }

    /** A range that ends past the sources is an invention as a whole, so only its ends are looked at. */
    private Stream<Integer> numbers(int first, int last) {
        return first <= last && exists(last)
                ? IntStream.rangeClosed(first, last).boxed()
                : Stream.of(first, last);
    }

    /** Whether it is code that a source has too, such as {@code args[0]}. */
    private boolean isSubscript(String reply, Matcher citation) {
        int start = citation.start();
        while (start > 0 && Character.isJavaIdentifierPart(reply.charAt(start - 1))) {
            start--;
        }
        String written = reply.substring(start, citation.end());
        return start < citation.start()
                && citation.group("space").isEmpty()
                && sources.stream().anyMatch(source -> source.snippet().contains(written));
    }

    private boolean exists(int number) {
        return number >= 1 && number <= sources.size();
    }

    /** Streams what is new. If a late think tag has withdrawn what was shown, the answer starts again on a new line. */
    void emit(String text) {
        if (!shown.startsWith(text)) {
            stream.accept(text.startsWith(shown) ? text.substring(shown.length()) : "\n" + text);
            shown = text;
        }
    }
}
