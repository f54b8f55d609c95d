package dev.cairn.query.moments;

import dev.cairn.media.store.Segment;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.moments.Lexicon.Role;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a query's wording demands of a text, and that shared words and a similar meaning both pass over. */
final class WordedConditions {
    private static final Pattern QUOTED =
            Pattern.compile("[\"“„«]([^\"“”«»]+)[\"”“»]|(?<!\\S)['‘](.+?)['’](?![\\p{L}\\p{N}])");

    private final MomentQuery query;
    private final Lexicon lexicon;
    private final List<List<String>> quotes;

    WordedConditions(MomentQuery query) {
        this.query = query;
        this.lexicon = query.lexicon();
        this.quotes = QUOTED.matcher(query.text())
                .results()
                .map(found -> Terms.stemmedParts(found.group()))
                .toList();
    }

    /** Whether each quoted phrase stands, word for word, in a moment's texts. */
    boolean hasQuotes(List<Match> parts) {
        List<String> stems = quotes.isEmpty() ? List.of() : stems(parts);
        return quotes.stream().allMatch(quote -> Collections.indexOfSubList(stems, quote) >= 0);
    }

    /** Whether a moment's texts lack the query's denial, or have another number or a word's opposite. */
    boolean isContradicted(List<Match> parts) {
        List<String> stems = stems(parts);
        Set<Integer> numbers = numbers(stems);
        // "The one where" asks for no number.
        Stream<Integer> wanted = query.words().stream()
                .flatMap(word -> Stream.ofNullable(word.number()))
                .filter(number -> number != 1 || !numbers.isEmpty());
        boolean denies = stems.stream()
                .anyMatch(stem -> lexicon.is(Role.NEGATION, stem) || lexicon.is(Role.WEAK_NEGATION, stem));
        return (query.parsed().deniesSomething() && !denies)
                || !wanted.allMatch(numbers::contains)
                || query.stems().stream()
                        .anyMatch(stem -> !stems.contains(stem)
                                && lexicon.opposites(stem).stream()
                                        .anyMatch(other -> stems.contains(other)
                                                && !query.stems().contains(other)));
    }

    private Set<Integer> numbers(List<String> stems) {
        return stems.stream().map(lexicon::number).filter(Objects::nonNull).collect(Collectors.toSet());
    }

    private static List<String> stems(List<Match> parts) {
        return parts.stream()
                .filter(part -> !part.isSeen())
                .map(Match::segment)
                .sorted(Comparator.comparingDouble(Segment::start))
                .flatMap(text -> Terms.stemmedParts(text.value()).stream())
                .toList();
    }
}
