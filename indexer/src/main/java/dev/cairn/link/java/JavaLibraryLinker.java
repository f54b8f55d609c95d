package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import dev.cairn.api.CairnException;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.link.Link;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.library.Library;
import dev.cairn.link.library.LibraryLinker;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.ArrayList;
import java.util.List;

/** Follows a Java file's calls into source jars. It gives a call only where the types prove its declaration. */
public final class JavaLibraryLinker implements LibraryLinker {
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
    public Calls link(ProjectFile file, Project project, List<Library> libraries) {
        // What is learnt with libraries in view must stay out of the project's own memos.
        Project view = new Project(project.folderName(), (String key, Long hash) -> project.providing(key));
        ClassPath classPath = new ClassPath(file.path(), libraries);
        try {
            CompilationUnit unit = SourceParser.parse(file.text());
            stubs.offer(file, unit);
            ClassFinder classes = new ClassFinder(view, stubs, BuildModules.of(project, BuildSystem.JVM), classPath);
            AstWalk walk = new AstWalk(view, classes, classes.source(file));
            walk.declarations.file(unit);
            return new Calls(calls(walk.links.sorted(), classPath), walk.links.unread());
        } catch (StackOverflowError e) {
            throw SourceParser.tooDeep();
        }
    }

    private static List<Call> calls(List<Link> links, ClassPath classPath) {
        List<Call> calls = new ArrayList<>();
        for (Link link : links) {
            Library library = classPath.owner(link.toFile());
            if (library != null && link.type() == LinkType.CALLS && link.resolution() == Resolution.RESOLVED) {
                calls.add(new Call(
                        link.fromPassage(), link.line(), link.resolution(), library, link.toFile(), link.toPassage()));
            }
        }
        return calls;
    }
}
