package dev.cairn.query.graph;

import com.google.common.base.CaseFormat;
import dev.cairn.catalog.Chunk;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** A field often has twins in a schema or a generated client, which no edge ties to it, and a rename must not miss. */
final class FieldNamesakes {
    private static final Set<String> FIELDS = Set.of("field", "property");

    private FieldNamesakes() {}

    static Optional<String> note(List<GraphTarget> meanings, List<FolderScope> scopes) {
        Chunk field = meanings.get(0).chunks().get(0);
        if (meanings.get(0).wholeFile() || !isField(field)) {
            return Optional.empty();
        }
        List<String> others = scopes.stream()
                .flatMap(scope -> spellings(field.passage().name())
                        .flatMap(name -> scope.catalog().symbolsNamed(name).stream())
                        .filter(other -> isField(other) && !isAmong(other, scope, meanings))
                        .filter(other ->
                                scope.contains(scope.catalog().fileOf(other).path())))
                .map(other -> other.passage().symbol())
                .distinct()
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of("Fields of a like name, whose uses are not listed: %s.".formatted(Texts.listing(others)));
    }

    private static boolean isField(Chunk chunk) {
        return FIELDS.contains(chunk.passage().kind());
    }

    private static boolean isAmong(Chunk chunk, FolderScope scope, List<GraphTarget> meanings) {
        return meanings.stream()
                .anyMatch(meaning -> meaning.scope().equals(scope)
                        && GraphTarget.ids(meaning.chunks()).contains(chunk.id()));
    }

    /** Serialisers convert between these. */
    private static Stream<String> spellings(String name) {
        CaseFormat written = name.contains("_") ? CaseFormat.LOWER_UNDERSCORE : CaseFormat.UPPER_CAMEL;
        return Stream.concat(
                        Stream.of(name),
                        Stream.of(CaseFormat.LOWER_UNDERSCORE, CaseFormat.LOWER_CAMEL, CaseFormat.UPPER_CAMEL)
                                .map(format -> written.to(format, name)))
                .distinct();
    }
}
