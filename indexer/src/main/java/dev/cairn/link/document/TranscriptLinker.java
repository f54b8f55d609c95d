package dev.cairn.link.document;

import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.core.Lines;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.transcript.CodeNames;
import dev.cairn.format.transcript.Transcript;
import dev.cairn.link.Link;
import dev.cairn.link.Linker;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Links each moment to the symbols that are said or shown in it. Only the name speaks for such an edge. */
public final class TranscriptLinker implements Linker {
    /** A name that more symbols have, such as toString, tells of none of them. */
    private static final int MOST_NAMESAKES = 50;

    @Override
    public int id() {
        return 4;
    }

    @Override
    public boolean links(String language) {
        return language.equals(Transcript.LANGUAGE);
    }

    @Override
    public List<Link> link(ProjectFile file, Project project) {
        Lines text = new Lines(file.text());
        List<Link> links = new ArrayList<>();
        for (int index = 0; index < file.passages().size(); index++) {
            int from = index;
            int line = file.passages().get(index).startLine();
            CodeNames.in(text.line(line)).stream()
                    .flatMap(name ->
                            project.memo(List.of(Transcript.LANGUAGE, name), () -> symbols(name, project)).stream())
                    .distinct()
                    .forEach(to -> links.add(new Link(
                            from, line, LinkType.DOCUMENTS, Resolution.NAME_ONLY, to.getKey(), to.getValue())));
        }
        return links;
    }

    private static List<Map.Entry<ProjectFile, Integer>> symbols(String name, Project project) {
        List<Map.Entry<ProjectFile, Integer>> found =
                project.providing(LinkKeys.symbol(CodeNames.simple(name))).stream()
                        .flatMap(file -> IntStream.range(0, file.passages().size())
                                .filter(index ->
                                        CodeNames.means(name, file.passages().get(index)))
                                .mapToObj(index -> Map.entry(file, index)))
                        .toList();
        return found.size() > MOST_NAMESAKES ? List.of() : found;
    }
}
