package dev.cairn.link.framework.dotnet;

import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.FactKeys;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.generic.resolve.ProjectFacts;
import dev.cairn.link.modules.BuildModule;
import dev.cairn.link.modules.BuildModules;
import dev.cairn.link.modules.BuildSystem;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** The code that sets a project up: its entry files, and the extension methods that they call. */
final class Startup {
    private static final Pattern ENTRY_FILE = Pattern.compile(
            "\\w*(Program|Startup|Extensions?|DependencyInjection|Module|ConfigureServices|Registration|Config)\\.cs");
    private static final Pattern STEP = Pattern.compile("(Add|Map|Use|Configure|Register)\\w*");
    private static final int MOST_FILES = 40;

    private record FilesOf(String folder) {}

    private Startup() {}

    /** That of a file's project; "" if it is in none. */
    static String folderOf(SourceFile file) {
        BuildModule module = modules(file.sources().project()).moduleOf(file.path());
        return module == null ? "" : module.folder();
    }

    /** The calls with one of these names that set up the project of a file. */
    static List<Code> calls(SourceFile file, Set<String> names) {
        Project project = file.sources().project();
        String folder = folderOf(file);
        return project.memo(new FilesOf(folder), () -> filesOf(project, folder)).stream()
                .map(file.sources()::of)
                .filter(each -> each.uses(names))
                .flatMap(each -> each.calls().stream())
                .filter(call -> names.contains(call.name()))
                .toList();
    }

    private static List<ProjectFile> filesOf(Project project, String folder) {
        List<ProjectFile> found = new ArrayList<>();
        for (String place : List.of(folder, folder.isEmpty() ? "Extensions" : folder + "/Extensions")) {
            found.addAll(Lists.filter(
                    project.providing(LinkKeys.folder(place)),
                    each -> ENTRY_FILE.matcher(RelativePaths.name(each.path())).matches()));
        }
        for (int i = 0; i < Math.min(found.size(), MOST_FILES); i++) {
            found.addAll(Lists.filter(calledFrom(project, found.get(i)), each -> !found.contains(each)));
        }
        return List.copyOf(found.subList(0, Math.min(found.size(), MOST_FILES)));
    }

    private static List<ProjectFile> calledFrom(Project project, ProjectFile file) {
        // What a file calls is no part of its shape, so only reading its text makes an edit count.
        project.textOf(file);
        Facts facts = new ProjectFacts(project).of(file);
        if (facts == null) {
            return List.of();
        }
        return facts.sites().stream()
                .filter(site -> site.expr().op() == Expr.Op.CALL)
                .map(site -> site.expr().target().head().name())
                .filter(name -> STEP.matcher(name).matches())
                .flatMap(name -> project.providing(FactKeys.extensionMethod(facts.language(), name)).stream())
                .distinct()
                .filter(other -> modules(project).sees(file.path(), other.path()))
                .toList();
    }

    private static BuildModules modules(Project project) {
        return BuildModules.of(project, BuildSystem.DOTNET);
    }
}
