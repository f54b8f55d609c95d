package dev.cairn.link.document;

import dev.cairn.api.ContentKind;
import dev.cairn.api.Resolution;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import dev.cairn.format.document.DocumentFacts;
import dev.cairn.format.document.Heading;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;

/** A passage that a mention may mean. */
public record MentionTarget(ProjectFile file, int passage, Resolution resolution) {
    /** A name that fits more than this says nothing. */
    private static final int MOST_CANDIDATES = 5;

    /** Marks each candidate as a guess where there are several. */
    public static List<MentionTarget> among(List<MentionTarget> candidates) {
        if (candidates.size() > MOST_CANDIDATES) {
            return List.of();
        }
        return candidates.size() == 1
                ? candidates
                : candidates.stream().map(MentionTarget::guessed).toList();
    }

    /** A document's section, if it has the anchor; a source file's namesake symbol; or else the file's start. */
    public static List<MentionTarget> in(List<ProjectFile> files, String anchor, Project project) {
        List<ProjectFile> filled =
                files.stream().filter(ProjectFile::hasPassages).toList();
        if (filled.size() > MOST_CANDIDATES) {
            return List.of();
        }
        return among(filled.stream()
                .map(file -> new MentionTarget(
                        file,
                        file.kind() == ContentKind.DOCS ? section(file, anchor, project) : mainSymbol(file),
                        Resolution.RESOLVED))
                .toList());
    }

    private static int section(ProjectFile file, String anchor, Project project) {
        if (anchor.isEmpty()) {
            return 0;
        }
        Map<String, Integer> anchors = project.memo(
                List.of(MentionTarget.class, file.path()),
                () -> DocumentFacts.read(file.facts()).anchors());
        return anchors.getOrDefault(anchor.toLowerCase(Locale.ROOT), anchors.getOrDefault(Heading.slug(anchor), 0));
    }

    private static int mainSymbol(ProjectFile file) {
        String stem = RelativePaths.stem(file.path());
        List<Passage> passages = file.passages();
        return IntStream.range(0, passages.size())
                .filter(index -> passages.get(index).contract() != null
                        && passages.get(index).symbol().equalsIgnoreCase(stem))
                .findFirst()
                .orElse(0);
    }

    public MentionTarget guessed() {
        return new MentionTarget(file, passage, Resolution.NAME_ONLY);
    }
}
