package dev.cairn.format.document;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;

/** The entities that a document names by its own markup, so that no language model is needed. */
public final class DocumentEntities {
    /**
     * @param passage the index of the passage that names it; never a continuation's
     * @param category "topic" for a heading or a wikilink's target, "code" for a code span
     * @param defined whether the passage is about it, as a section is about its heading, or only mentions it
     */
    public record Entity(int passage, String name, String category, boolean defined) {}

    private static final Pattern NUMBERING = Pattern.compile("^[A-Z]?[\\d.]++ ");

    private DocumentEntities() {}

    /** Distinct entities, headings first, of a file whose kind is {@link ContentKind#DOCS}. */
    public static List<Entity> of(byte[] facts, List<Passage> passages) {
        Set<Entity> entities = new LinkedHashSet<>();
        String previous = "";
        for (int index = 0; index < passages.size(); index++) {
            String path = Objects.requireNonNullElse(passages.get(index).heading(), "");
            if (!path.isEmpty() && !path.equals(previous)) {
                String title = passages.get(index).title();
                entities.add(new Entity(
                        PassageCollector.opening(passages, index),
                        NUMBERING.matcher(title).replaceFirst(""),
                        "topic",
                        true));
            }
            previous = path;
        }
        for (DocumentFacts.Mention mention : passages.isEmpty()
                ? List.<DocumentFacts.Mention>of()
                : DocumentFacts.read(facts).mentions()) {
            int passage = PassageCollector.opening(passages, PassageCollector.indexAt(passages, mention.line()));
            if (mention.kind() == DocumentFacts.Kind.WIKILINK) {
                entities.add(new Entity(
                        passage,
                        RelativePaths.name(mention.text().split("#", -1)[0]).strip(),
                        "topic",
                        false));
            } else if (mention.kind() == DocumentFacts.Kind.CODE
                    && !CodeName.of(mention.text()).isCommonWord()) {
                entities.add(new Entity(passage, mention.text().replaceFirst("\\(.*", ""), "code", false));
            }
        }
        return entities.stream()
                .filter(entity -> entity.name().chars().anyMatch(Character::isLetter))
                .toList();
    }
}
