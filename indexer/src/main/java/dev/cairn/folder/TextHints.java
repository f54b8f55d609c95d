package dev.cairn.folder;

import com.google.common.base.CaseFormat;
import dev.cairn.api.CairnException;
import dev.cairn.api.Call;
import dev.cairn.api.ContentKind;
import dev.cairn.api.ErrorCode;
import dev.cairn.api.GraphResult;
import dev.cairn.api.Place;
import dev.cairn.api.Reply;
import dev.cairn.api.SearchRequest;
import dev.cairn.api.SearchResult;
import dev.cairn.core.Texts;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Adds to an answer of the graph the lines that an agent would otherwise grep for next. */
record TextHints(Searches searches, Call call) {
    private static final Pattern NAME = Pattern.compile("[\\w.-]{4,100}");
    private static final Pattern SEVERAL_WORDS = Pattern.compile("[A-Za-z][a-z\\d]+(?:(?:_[a-z]|[A-Z])[a-z\\d]*+)++");
    private static final Set<String> FIELDS = Set.of("field", "property");
    private static final int MOST_LINES = 8;
    private static final int LINE_CHARS = 100;
    private static final int SEARCH_CHARS = 20_000;

    private record Line(String place, String text) {}

    /** A target that is no symbol may still name something, such as a query or a row. */
    CairnException explain(CairnException failure, @Nullable String target, @Nullable String root) {
        if (failure.code() != ErrorCode.NOT_FOUND
                || target == null
                || !NAME.matcher(target).matches()) {
            return failure;
        }
        List<Line> lines = lines(target.replace(".", "\\."), null, root);
        // A common word's lines would say nothing.
        return lines.isEmpty() || lines.size() > MOST_LINES
                ? failure
                : new CairnException(
                        failure.code(),
                        lines.stream()
                                .map(line -> line.place() + ": " + Texts.abbreviate(line.text(), LINE_CHARS))
                                .collect(Collectors.joining(
                                        "\n", failure.getMessage() + " The text stands on these lines:\n", "")),
                        failure);
    }

    /** A field's column or JSON key is often in another case, and a rename must not miss it. */
    Optional<String> otherSpellings(GraphResult references, @Nullable String root) {
        return Objects.requireNonNullElse(references.candidates(), references.targets()).stream()
                .filter(place -> FIELDS.contains(place.kind()))
                .map(Place::symbol)
                .filter(Objects::nonNull)
                .map(symbol -> symbol.substring(symbol.lastIndexOf('.') + 1))
                .filter(SEVERAL_WORDS.asMatchPredicate())
                .findFirst()
                .flatMap(name -> places(lines("\\b(?:%s)\\b".formatted(spellings(name)), null, root)))
                .map("The name stands in another case, such as a column's or a key's, at %s."::formatted);
    }

    /** Documents are not searched for mentions, yet a setting is often explained in one. */
    Optional<String> documents(GraphResult references, String target, @Nullable String root) {
        boolean isSetting =
                references.targets().stream().anyMatch(place -> place.kind().equals(Place.SETTING));
        return isSetting && NAME.matcher(target).matches()
                ? places(lines("\\b%s\\b".formatted(target.replace(".", "\\.")), ContentKind.DOCS, root))
                        .map("Documents name it too, at %s."::formatted)
                : Optional.empty();
    }

    private static Optional<String> places(List<Line> lines) {
        String first = lines.stream().limit(MOST_LINES).map(Line::place).collect(Collectors.joining(", "));
        return lines.isEmpty()
                ? Optional.empty()
                : Optional.of(first + (lines.size() > MOST_LINES ? " and elsewhere" : ""));
    }

    private static String spellings(String name) {
        CaseFormat written = name.contains("_") ? CaseFormat.LOWER_UNDERSCORE : CaseFormat.UPPER_CAMEL;
        return Stream.of(CaseFormat.LOWER_UNDERSCORE, CaseFormat.LOWER_CAMEL, CaseFormat.UPPER_CAMEL)
                .map(format -> written.to(format, name))
                .filter(other -> !other.equals(name))
                .collect(Collectors.joining("|"));
    }

    private List<Line> lines(String regex, @Nullable ContentKind kind, @Nullable String root) {
        SearchRequest request = new SearchRequest(
                regex,
                root,
                MOST_LINES + 1,
                0,
                null,
                List.of(),
                SearchRequest.Tests.INCLUDE,
                null,
                kind,
                0,
                false,
                true,
                SEARCH_CHARS,
                true);
        Reply<SearchResult> reply = searches.run(request, root, call);
        return reply.result().results().stream()
                .filter(hit -> !Boolean.TRUE.equals(hit.extracted()) && hit.startS() == null)
                .flatMap(hit -> Objects.requireNonNullElse(hit.matches(), List.<SearchResult.Match>of()).stream()
                        .map(match -> new Line(
                                (reply.severalRoots() ? hit.root().resolve(hit.path()) : hit.path()) + ":"
                                        + match.line(),
                                match.text().strip())))
                .toList();
    }
}
