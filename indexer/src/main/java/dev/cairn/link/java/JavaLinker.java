package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import dev.cairn.link.Link;
import dev.cairn.link.Linker;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.util.List;

/** Links Java files through their types. It is slower than the linker that reads facts, and refines that one's edges. */
public final class JavaLinker implements Linker {
    private final StubCache stubs = new StubCache();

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
            ClassFinder classes = new ClassFinder(project, stubs);
            AstWalk walk = new AstWalk(project, classes, classes.source(file));
            walk.declarations.file(unit);
            return walk.links.sorted();
        } catch (StackOverflowError e) {
            throw SourceParser.tooDeep();
        }
    }
}
