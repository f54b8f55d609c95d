package dev.cairn.query.graph;

import dev.cairn.catalog.Chunk;
import dev.cairn.core.Texts;
import dev.cairn.query.FolderScope;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** A field often has twins in a schema or a generated client, which no edge ties to it, and a rename must not miss. */
final class FieldNamesakes {
    private static final Set<String> FIELDS = Set.of("field", "property");

    private FieldNamesakes() {}

    static Optional<String> note(List<GraphTarget> meanings, List<FolderScope> scopes) {
        Chunk field = meanings.get(0).chunks().get(0);
        if (meanings.size() > 1 || meanings.get(0).wholeFile() || !isField(field)) {
            return Optional.empty();
        }
        List<String> others = scopes.stream()
                .flatMap(scope -> scope.catalog().symbolsNamed(field.passage().name()).stream()
                        .filter(other -> isField(other) && !isAmong(other, scope, meanings))
                        .filter(other ->
                                scope.contains(scope.catalog().fileOf(other).path()))
                        .map(other -> "%s:%d"
                                .formatted(
                                        scope.catalog().fileOf(other).path(),
                                        other.passage().nameLine())))
                .distinct()
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : Optional.of("Other fields of this name, whose uses are not listed: %s. The bare name gives all."
                        .formatted(Texts.listing(others)));
    }

    private static boolean isField(Chunk chunk) {
        return FIELDS.contains(chunk.passage().kind());
    }

    private static boolean isAmong(Chunk chunk, FolderScope scope, List<GraphTarget> meanings) {
        return meanings.stream()
                .anyMatch(meaning -> meaning.scope().equals(scope)
                        && GraphTarget.ids(meaning.chunks()).contains(chunk.id()));
    }
}
