package dev.cairn.query.graph;

import dev.cairn.api.ContentKind;
import dev.cairn.catalog.StoredFile;
import dev.cairn.core.RelativePaths;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.language.Language;
import dev.cairn.format.code.language.Languages;
import dev.cairn.query.search.FileTraits;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Scores how likely an occurrence of a name is to mean the target. Higher is likelier. */
final class MentionRanker {
    private static final Set<String> CALLABLE = Set.of("function", "method", "constructor", "macro");

    private final SoughtName name;
    private final @Nullable Language language;

    MentionRanker(SoughtName name) {
        this.name = name;
        this.language = Languages.ofPath(name.path());
    }

    /** What the path alone says. */
    int ofFile(StoredFile file) {
        String path = file.path();
        return (path.equals(name.path()) ? 3 : 0)
                + (RelativePaths.parent(path).equals(RelativePaths.parent(name.path())) ? 1 : 0)
                + ofLanguage(file)
                - (TestPaths.isTest(path) ? 4 : 0)
                - (FileTraits.isGenerated(file) ? 20 : 0);
    }

    int ofText(StoredFile file, String text) {
        return file.path().equals(name.path()) || (!name.owner().isEmpty() && text.contains(name.owner())) ? 4 : 0;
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
