package dev.cairn.link.framework;

import com.google.common.collect.ListMultimap;
import dev.cairn.format.code.CodeFormat;
import dev.cairn.format.code.language.Languages;
import dev.cairn.link.LinkResult;
import dev.cairn.link.Linker;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Sources;
import java.util.List;

/** Runs the frameworks that a file uses. */
public final class FrameworkLinker implements Linker {
    private final CodeFormat format;
    private final ListMultimap<String, Framework> frameworks;

    /** @param frameworks by {@link SourceFile#family} */
    public FrameworkLinker(CodeFormat format, ListMultimap<String, Framework> frameworks) {
        this.format = format;
        this.frameworks = frameworks;
    }

    @Override
    public int id() {
        return 5;
    }

    @Override
    public boolean links(String language) {
        return Languages.isCode(language) || frameworks.containsKey(language);
    }

    /** Such a file is parsed again. */
    @Override
    public boolean defers(ProjectFile file, Project project) {
        SourceFile source = new Sources(project, format).of(file);
        return frameworks.get(source.family()).stream().anyMatch(framework -> framework.isUsedIn(source));
    }

    @Override
    public List<LinkResult> link(ProjectFile file, Project project) {
        SourceFile source = new Sources(project, format).of(file);
        Findings findings = new Findings();
        for (Framework framework : frameworks.get(source.family())) {
            if (framework.isUsedIn(source)) {
                framework.read(source, findings);
            }
        }
        return findings.all();
    }
}
