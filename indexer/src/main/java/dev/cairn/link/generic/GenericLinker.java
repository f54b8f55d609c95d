package dev.cairn.link.generic;

import dev.cairn.format.code.language.Languages;
import dev.cairn.link.Link;
import dev.cairn.link.Linker;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.resolve.FileLinker;
import dev.cairn.link.generic.rules.RulesTable;
import java.util.List;

/** Links the files that {@link dev.cairn.format.code.CodeFormat} read, from their facts alone. */
public final class GenericLinker implements Linker {
    public static final int ID = 1;

    @Override
    public int id() {
        return ID;
    }

    @Override
    public boolean links(String language) {
        return Languages.isCode(language);
    }

    @Override
    public List<Link> link(ProjectFile file, Project project) {
        return FileLinker.link(file, project, RulesTable::of);
    }
}
