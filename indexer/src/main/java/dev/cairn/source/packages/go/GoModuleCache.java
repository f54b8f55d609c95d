package dev.cairn.source.packages.go;

import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import dev.cairn.source.packages.go.GoMod.Replaced;
import dev.cairn.source.packages.go.GoMod.Required;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The modules that a go.mod requires, which since Go 1.17 are all that its packages need. */
public final class GoModuleCache implements Ecosystem {
    private static final Pattern CAPITAL = Pattern.compile("[A-Z]");
    private static final Pattern MODULE_PATH = Pattern.compile("\\w[\\w.~-]*+(/[\\w~-][\\w.~-]*+)*+");
    private static final Pattern VERSION = Pattern.compile("v[\\w.+-]++");

    /** A go.mod or a go.work, and the folder that its paths start from. */
    private record Directives(Path folder, GoMod file) {}

    @Override
    public String name() {
        return "go";
    }

    @Override
    public boolean serves(String language) {
        return language.equals("go");
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        InstalledFiles files = new InstalledFiles(installation);
        List<String> modules = files.foldersWith("go.mod"::equals);
        Set<Path> own = new HashSet<>();
        modules.forEach(module -> own.add(files.folder(module)));
        List<Dependency> found = new ArrayList<>();
        for (String module : modules) {
            List<Directives> chain = new ArrayList<>();
            Set<String> inWorkspace = new HashSet<>();
            for (Path folder : files.upwards(module)) {
                GoMod work = GoMod.parse(files.text(folder.resolve("go.work")));
                if (chain.isEmpty() && !work.used().isEmpty()) {
                    chain.add(new Directives(folder, work));
                    for (String used : work.used()) {
                        Path member = InstalledFiles.resolve(folder, used + "/go.mod");
                        if (member != null && own.contains(member.getParent())) {
                            inWorkspace.add(GoMod.parse(files.text(member)).module());
                        }
                    }
                }
            }
            GoMod manifest = GoMod.parse(files.text(files.folder(module).resolve("go.mod")));
            chain.add(new Directives(files.folder(module), manifest));
            Path vendor = chain.get(0).folder().resolve("vendor");
            List<String> vendored =
                    files.text(vendor.resolve("modules.txt")).lines().toList();
            for (Required required : manifest.required()) {
                boolean isSound = MODULE_PATH.matcher(required.path()).matches();
                Dependency dependency = isSound && !inWorkspace.contains(required.path())
                        ? find(files, module, required, chain, vendored, own)
                        : null;
                if (dependency != null) {
                    found.add(dependency);
                }
            }
        }
        return InstalledFiles.directFirst(found);
    }

    /** Null for one that a module of the project replaces. */
    private @Nullable Dependency find(
            InstalledFiles files,
            String module,
            Required required,
            List<Directives> chain,
            List<String> vendored,
            Set<Path> own) {
        String path = required.path();
        String source = path;
        String version = required.version();
        Path local = null;
        for (Directives directives : chain) {
            Replaced replaced = directives.file().replacementOf(required);
            if (replaced != null) {
                source = replaced.target();
                version = replaced.targetVersion();
                local = version.isEmpty() ? InstalledFiles.resolve(directives.folder(), source) : null;
                break;
            }
        }
        if (local != null && own.contains(InstalledFiles.real(local))) {
            return null;
        }
        // A header is "# path version", and then "=> path version" if it is replaced.
        String header = vendored.stream()
                .filter(line -> line.startsWith("# " + path + " v"))
                .findFirst()
                .orElse(null);
        Location location;
        if (header != null) {
            String last = header.strip().substring(header.strip().lastIndexOf(' ') + 1);
            version = VERSION.matcher(last).matches() ? last : "";
            Path vendor = chain.get(0).folder().resolve("vendor");
            location = files.locate(path + " " + version, vendor.resolve(path), vendor, "go mod vendor");
        } else if (local != null) {
            location = files.locate(path, local, local, "go mod tidy");
        } else if (MODULE_PATH.matcher(source).matches()
                && VERSION.matcher(version).matches()) {
            Path cache = cache(files);
            location = files.locate(
                    path + " " + version, cache.resolve(escaped(source + "@" + version)), cache, "go mod download");
        } else {
            location = InstalledFiles.notInstalled(path, "go mod tidy");
        }
        return new Dependency(name(), path, version, module, required.direct(), List.of(path), location);
    }

    private static Path cache(InstalledFiles files) {
        String paths = files.installation().variables().getOrDefault("GOPATH", "");
        Path first = Objects.requireNonNullElse(
                InstalledFiles.absolute(paths.split(File.pathSeparator, 2)[0]),
                files.installation().home().resolve("go"));
        return Objects.requireNonNullElse(files.variable("GOMODCACHE"), first.resolve("pkg/mod"));
    }

    /** The cache writes a capital as "!" and its small letter, for file systems that ignore case. */
    private static String escaped(String path) {
        return CAPITAL.matcher(path).replaceAll(capital -> "!" + capital.group().toLowerCase(Locale.ROOT));
    }
}
