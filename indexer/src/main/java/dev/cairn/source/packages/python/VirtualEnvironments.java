package dev.cairn.source.packages.python;

import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Dependency.InFolder;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Dependency.Unavailable;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import dev.cairn.source.packages.python.SitePackages.Distribution;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What is installed in the environment beside a Python module or above it, or else in the one that is active. */
public final class VirtualEnvironments implements Ecosystem {
    @Override
    public String name() {
        return "pypi";
    }

    @Override
    public boolean serves(String language) {
        return language.equals("python") || language.equals("jupyter");
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        return new Walk(new InstalledFiles(installation)).all();
    }

    private final class Walk {
        private final InstalledFiles files;
        private final Manifests manifests;
        private final Map<String, List<Requirement>> required = new TreeMap<>();
        private final Set<String> ownNames = new HashSet<>();
        private final Map<Path, SitePackages> sites = new HashMap<>();

        Walk(InstalledFiles files) {
            this.files = files;
            this.manifests = new Manifests(files);
            for (String path : files.installation().paths()) {
                String module = Manifests.moduleOf(path);
                if (module != null && !path.contains("site-packages/")) {
                    required.computeIfAbsent(module, unused -> new ArrayList<>())
                            .addAll(manifests.required(path));
                }
            }
            required.keySet().forEach(module -> ownNames.add(manifests.nameOf(module)));
        }

        List<Dependency> all() {
            List<Dependency> found = new ArrayList<>();
            required.forEach((module, requirements) -> {
                Set<String> direct =
                        requirements.stream().map(Requirement::name).collect(Collectors.toSet());
                Path environment = environmentOf(module, direct);
                List<Requirement> roots = new ArrayList<>(requirements);
                roots.addAll(manifests.locked(module));
                for (String name : reached(roots, environment)) {
                    Distribution installed =
                            environment == null ? null : site(environment).find(name);
                    boolean isDirect = direct.contains(name);
                    // A lock file also names what only other platforms install.
                    boolean matters =
                            installed != null || isDirect || environment == null || !files.mayRead(environment);
                    if (matters && !ownNames.contains(name)) {
                        found.add(new Dependency(
                                name(),
                                name,
                                installed == null ? "" : installed.version(),
                                module,
                                isDirect,
                                installed == null || installed.modules().isEmpty()
                                        ? likelyModules(name)
                                        : installed.modules(),
                                installed == null ? missing(name, module, environment) : source(name, installed)));
                    }
                }
            });
            return InstalledFiles.directFirst(found);
        }

        private Set<String> reached(List<Requirement> roots, @Nullable Path environment) {
            Set<String> names = new LinkedHashSet<>();
            Set<Requirement> seen = new HashSet<>(roots);
            Deque<Requirement> open = new ArrayDeque<>(roots);
            while (!open.isEmpty()) {
                Requirement next = open.pop();
                names.add(next.name());
                Distribution installed =
                        environment == null ? null : site(environment).find(next.name());
                for (Requirement further : installed == null ? List.<Requirement>of() : installed.requires()) {
                    boolean wanted =
                            further.onlyFor().isEmpty() || !Collections.disjoint(further.onlyFor(), next.extras());
                    if (wanted && seen.add(further)) {
                        open.add(further);
                    }
                }
            }
            return names;
        }

        /** Of several side by side, the one that has most of what the module asks for, and of equals ".venv". */
        private @Nullable Path environmentOf(String module, Set<String> names) {
            for (Path folder : files.upwards(module)) {
                Path best = files.children(folder).stream()
                        .filter(VirtualEnvironments::isEnvironment)
                        .max(Comparator.comparingLong((Path each) ->
                                        names.stream().filter(site(each)::has).count())
                                .thenComparing(each -> each.endsWith(".venv")))
                        .orElse(null);
                if (best != null) {
                    return best;
                }
            }
            return files.variable("VIRTUAL_ENV");
        }

        private SitePackages site(Path environment) {
            return sites.computeIfAbsent(environment, unused -> new SitePackages(files, environment));
        }

        private Location missing(String name, String module, @Nullable Path environment) {
            String install = manifests.installCommand(module, name);
            if (environment == null) {
                return new Unavailable(("%s is not installed in a virtual environment in this folder. Create one here"
                                + " and run `%s`, or set VIRTUAL_ENV for the server and add `--allow` with that folder.")
                        .formatted(name, install));
            }
            return files.mayRead(environment)
                    ? InstalledFiles.notInstalled(name, install)
                    : InstalledFiles.notAllowed(name, InstalledFiles.real(environment));
        }
    }

    private static boolean isEnvironment(Path folder) {
        return Files.isRegularFile(folder.resolve("pyvenv.cfg")) || Files.isDirectory(folder.resolve("conda-meta"));
    }

    private static Location source(String name, Distribution installed) {
        if (!installed.entries().isEmpty()) {
            return new InFolder(installed.base(), installed.entries());
        }
        return new Unavailable(
                installed.editable()
                        ? name + " is installed as editable, from a folder of its own. Add `--root` with that folder"
                                + " to the server's arguments."
                        : "%s %s has no Python source or stubs. Install its stubs, if it has any, or see its manual."
                                .formatted(name, installed.version()));
    }

    /** Without its metadata, only custom tells what a distribution is imported as: PyJWT gives "jwt". */
    private static List<String> likelyModules(String name) {
        return Stream.of(name, name.replaceFirst("^(python-|py-?)|-(python|binary)$", ""))
                .map(each -> each.replace('-', '_'))
                .distinct()
                .toList();
    }
}
