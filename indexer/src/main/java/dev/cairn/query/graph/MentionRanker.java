package dev.cairn.query.graph;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.catalog.CatalogReader;
import dev.cairn.catalog.Chunk;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.query.search.FileTraits;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scores how likely an occurrence of a name is to mean the target. Higher is likelier. */
final class MentionRanker {
    private static final int MAX_OWNERS = 8;
    private static final Set<String> CALLABLE = Set.of("function", "method", "constructor", "macro");

    private final SoughtName name;
    private final @Nullable Language language;

    /** The names through which code gets at the target: its type's and its subtypes', or its module's. */
    private final Set<String> owners = new LinkedHashSet<>();

    MentionRanker(SoughtName name, CatalogReader catalog) {
        this.name = name;
        this.language = Languages.ofPath(name.path());
        owners.add(name.owner());
        Deque<Chunk> types = new ArrayDeque<>(name.isMember() ? catalog.symbolsNamed(name.owner()) : List.of());
        while (!types.isEmpty() && owners.size() < MAX_OWNERS) {
            long type = types.pop().id();
            Stream.of(LinkType.EXTENDS, LinkType.IMPLEMENTS)
                    .flatMap(link -> catalog.edgesTo(type, link).stream().limit(MAX_OWNERS))
                    .flatMap(edge -> catalog.chunk(edge.from()).stream())
                    .filter(subtype -> owners.add(subtype.passage().name()))
                    .forEach(types::add);
        }
        owners.remove("");
    }

    /** What the path alone says. */
    int ofFile(StoredFile file) {
        String path = file.path();
        return (path.equals(name.path()) ? 3 : 0)
                + (RelativePaths.parent(path).equals(RelativePaths.parent(name.path())) ? 1 : 0)
                + ofLanguage(file)
                - (TestPaths.isTest(path) ? 4 : 0)
                - (FileTraits.isMessages(file) && !path.endsWith(".properties") ? 6 : 0)
                - (FileTraits.isGenerated(file) ? 20 : 0);
    }

    int ofText(StoredFile file, String text) {
        return file.path().equals(name.path()) || owners.stream().anyMatch(text::contains) ? 4 : 0;
    }

    int ofOccurrence(StoredFile file, String text, int offset) {
        int end = offset + name.text().length();
        boolean accessed = text.startsWith(".", offset - 1)
                || text.startsWith("->", offset - 2)
                || text.startsWith("::", offset - 2);
        boolean called = text.startsWith("(", end);
        boolean inSentence = text.startsWith(" ", offset - 1)
                && text.startsWith(" ", end)
                && offset > 1
                && end + 1 < text.length()
                && Character.isLetter(text.charAt(offset - 2))
                && Character.isLetter(text.charAt(end + 1));
        // A page's own words and tags are rarely code.
        boolean isPageText = file.kind().isProse() && !Occurrences.isInTag(text, offset);
        return (accessed && name.isMember() ? 5 : 0)
                + (called == CALLABLE.contains(name.kind()) ? 2 : 0)
                - (inSentence ? 2 : 0)
                - (isPageText ? 4 : 0);
    }

    /** A template has no family, and may use any language's names. */
    private int ofLanguage(StoredFile file) {
        Language other = Languages.named(file.language());
        if (other == null) {
            return file.kind() == ContentKind.CONFIG ? 1 : 4;
        }
        return language == null || language.family().equals(other.family()) ? 4 : 0;
    }
}
