package dev.cairn.link.modules;

import com.google.common.base.Splitter;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.link.ProjectFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** MSBuild projects, with what they import. Conditions are taken to hold, and projects in one folder are one module. */
record DotnetModules(BuildFiles files) implements ModuleReader {
    private static final Splitter LIST = Splitter.on(';').trimResults().omitEmptyStrings();
    private static final String OWN_FOLDER = "$(MSBuildThisFileDirectory)";
    private static final int MOST_FILES = 64;

    /** @param folder that of the file which holds the element */
    private record Entry(XmlElement element, String folder) {}

    /** The elements of a project's files, in the order in which MSBuild meets them. */
    private static final class Evaluation {
        final List<Entry> entries = new ArrayList<>();
        final Set<String> paths = new HashSet<>();
        boolean complete = true;
    }

    @Override
    public @Nullable BuildModule at(String folder) {
        List<ProjectFile> projects = projectsIn(folder);
        if (projects.isEmpty()) {
            return null;
        }
        String name = RelativePaths.stem(projects.get(0).path());
        String namespace = name;
        Set<String> usings = new LinkedHashSet<>();
        for (Entry entry : evaluate(folder).entries) {
            XmlElement element = entry.element();
            if (element.name.equals("Using") && element.value("Alias").isEmpty()) {
                usings.addAll(LIST.splitToList(element.value("Include")));
                LIST.split(element.value("Remove")).forEach(usings::remove);
            } else if (element.name.equals("RootNamespace")) {
                String value = element.text().replace("$(MSBuildProjectName)", name);
                namespace = value.contains("$(") ? namespace : value;
            }
        }
        return new BuildModule(folder, name, List.of(), List.copyOf(usings), namespace);
    }

    @Override
    public Dependencies dependencies(BuildModule module) {
        Evaluation evaluation = evaluate(module.folder());
        Dependencies found = new Dependencies();
        found.complete = evaluation.complete;
        for (Entry entry : evaluation.entries) {
            XmlElement element = entry.element();
            for (String item : LIST.split(element.value("Include"))) {
                switch (element.name) {
                    case "ProjectReference" -> {
                        String path = resolve(item, module.folder(), entry.folder());
                        found.complete &= path != null && !path.contains("*");
                        found.add(
                                path == null ? null : at(RelativePaths.parent(path)),
                                !element.value("PrivateAssets").equalsIgnoreCase("all"));
                        // MSBuild may match a path in another letter case.
                        found.names.add(RelativePaths.stem(item.replace('\\', '/')));
                    }
                    case "Compile" -> {
                        String path = resolve(item, module.folder(), entry.folder());
                        found.complete &= path != null;
                        if (path != null) {
                            int star = path.indexOf('*');
                            found.sources.add(star < 0 ? path : RelativePaths.parent(path.substring(0, star)));
                        }
                    }
                    case "Reference", "PackageReference" -> found.names.add(item.replaceFirst(",.*", ""));
                    default -> {}
                }
            }
        }
        return found;
    }

    /** A project compiles all that lies under it, unless it says otherwise. */
    @Override
    public boolean separates(BuildModule from, String fromPath, BuildModule to, String toPath) {
        return !RelativePaths.isWithin(to.folder(), from.folder());
    }

    private List<ProjectFile> projectsIn(String folder) {
        return files.project().providing(LinkKeys.projects(folder));
    }

    private Evaluation evaluate(String folder) {
        Evaluation evaluation = new Evaluation();
        readNearest(folder, "Directory.Build.props", evaluation);
        projectsIn(folder).forEach(project -> read(project, evaluation));
        readNearest(folder, "Directory.Build.targets", evaluation);
        return evaluation;
    }

    private void readNearest(String folder, String name, Evaluation evaluation) {
        files.above(folder, name).stream().findFirst().ifPresent(file -> read(file, evaluation));
    }

    private void read(ProjectFile file, Evaluation evaluation) {
        if (!evaluation.paths.add(file.path())) {
            return;
        }
        XmlElement root = evaluation.paths.size() > MOST_FILES ? XmlElement.MISSING : files.xml(file);
        evaluation.complete &= !root.isMissing();
        String folder = RelativePaths.parent(file.path());
        for (XmlElement element : root.all()) {
            if (element.name.equals("Import") && element.value("Sdk").isEmpty()) {
                follow(element.value("Project"), file, evaluation);
            } else {
                evaluation.entries.add(new Entry(element, folder));
            }
        }
    }

    private void follow(String imported, ProjectFile file, Evaluation evaluation) {
        String folder = RelativePaths.parent(file.path());
        String name = RelativePaths.name(file.path());
        if (imported.contains("FileAbove(") && imported.contains(name)) {
            readNearest(RelativePaths.parent(folder), name, evaluation);
        } else if (!imported.matches("\\$\\((MSBuild(Tools|Bin|Extensions)|VSTools)Path.*")) {
            String path = resolve(imported, folder, folder);
            ProjectFile found = path == null ? null : files.project().file(path);
            evaluation.complete &= found != null;
            if (found != null) {
                read(found, evaluation);
            }
        }
    }

    /** Null for a path that is computed, or that leaves the indexed folder. */
    private static @Nullable String resolve(String written, String base, String ownFolder) {
        String path = written.replace('\\', '/').replace("$(MSBuildProjectDirectory)", ".");
        boolean own = path.startsWith(OWN_FOLDER);
        String rest = own ? path.substring(OWN_FOLDER.length()) : path;
        return rest.contains("$(") || rest.contains("@(") ? null : RelativePaths.resolve(own ? ownFolder : base, rest);
    }
}
