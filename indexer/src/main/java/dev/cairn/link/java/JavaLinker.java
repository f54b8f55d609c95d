package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import dev.cairn.link.Link;
import dev.cairn.link.Linker;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.generic.GenericLinker;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.List;
import java.util.OptionalInt;

/** Links Java files through their types. It is slower and more exact than the generic linker. */
public final class JavaLinker implements Linker {
    private final StubCache stubs = new StubCache();

    @Override
    public int id() {
        return 2;
    }

    @Override
    public OptionalInt replaces() {
        return OptionalInt.of(GenericLinker.ID);
    }

    @Override
    public void releaseMemory() {
        stubs.clear();
    }

    @Override
    public boolean links(String language) {
        return language.equals("java");
    }

    /**
     * {@inheritDoc}
     *
     * @throws CairnException if the file is not well-formed Java, or is nested too deeply
     */
    @Override
    public List<Link> link(ProjectFile file, Project project) {
        try {
            CompilationUnit unit = SourceParser.parse(file.text());
            stubs.offer(file, unit);
            ClassFinder classes = new ClassFinder(project, stubs, BuildModules.of(project, BuildSystem.JVM), null);
            AstWalk walk = new AstWalk(project, classes, classes.source(file));
            walk.declarations.file(unit);
            return walk.links.sorted();
        } catch (StackOverflowError e) {
            throw SourceParser.tooDeep();
        }
    }
}
