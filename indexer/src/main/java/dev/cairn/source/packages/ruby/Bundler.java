package dev.cairn.source.packages.ruby;

import dev.cairn.source.packages.Dependency;
import dev.cairn.source.packages.Dependency.Location;
import dev.cairn.source.packages.Dependency.Unavailable;
import dev.cairn.source.packages.Ecosystem;
import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The gems of a Gemfile.lock, under the path that Bundler is set to, or else under vendor/bundle. */
public final class Bundler implements Ecosystem {
    private static final Pattern SPEC = Pattern.compile(" {4}(\\w[\\w.-]*+) \\(([\\w.]++)([\\w.-]*+)\\)");
    private static final Pattern DIRECT = Pattern.compile(" {2}(\\w[\\w.-]*+)");
    private static final Pattern REMOTE = Pattern.compile(" {2}remote: .*?([\\w.-]+?)(?:\\.git)?/?");
    private static final Pattern REVISION = Pattern.compile(" {2}revision: (\\w{12})\\w*+");
    private static final Pattern BUNDLE_PATH = Pattern.compile("(?m)^BUNDLE_PATH: *+[\"']?([^\"'\\r\\n]++)");

    /** @param folders where it may lie in a bundle: a lock has an entry for each platform */
    private record Gem(String version, List<String> folders) {}

    @Override
    public String name() {
        return "rubygems";
    }

    @Override
    public boolean serves(String language) {
        return language.equals("ruby");
    }

    @Override
    public List<Dependency> dependencies(Installation installation) {
        InstalledFiles files = new InstalledFiles(installation);
        List<Dependency> found = new ArrayList<>();
        for (String module : files.foldersWith("Gemfile"::equals)) {
            Path folder = files.folder(module);
            if (!("/" + module).contains("/vendor/")) {
                Set<String> direct = new HashSet<>();
                Matcher setting = BUNDLE_PATH.matcher(files.text(folder.resolve(".bundle/config")));
                Path bundle = Objects.requireNonNullElse(
                        InstalledFiles.resolve(folder, setting.find() ? setting.group(1) : "vendor/bundle"), folder);
                read(files.text(folder.resolve("Gemfile.lock")), direct)
                        .forEach((name, gem) -> found.add(new Dependency(
                                name(),
                                name,
                                gem.version(),
                                module,
                                direct.contains(name),
                                List.of(name),
                                locate(files, bundle, name, gem))));
            }
        }
        return InstalledFiles.directFirst(found);
    }

    private static Map<String, Gem> read(String lock, Set<String> direct) {
        Map<String, Gem> gems = new LinkedHashMap<>();
        String section = "";
        String repository = "";
        String revision = "";
        for (String line : lock.lines().toList()) {
            section = line.startsWith(" ") ? section : line.strip();
            repository = Objects.requireNonNullElse(groupOf(REMOTE, line), repository);
            revision = Objects.requireNonNullElse(groupOf(REVISION, line), revision);
            Matcher named = DIRECT.matcher(line);
            Matcher spec = SPEC.matcher(line);
            if (section.equals("DEPENDENCIES") && named.lookingAt()) {
                direct.add(named.group(1));
            } else if ((section.equals("GEM") || section.equals("GIT")) && spec.matches()) {
                String name = spec.group(1);
                String checkout = "bundler/gems/" + repository + "-" + revision;
                gems.computeIfAbsent(name, unused -> new Gem(spec.group(2), new ArrayList<>()))
                        .folders()
                        .addAll(
                                section.equals("GIT")
                                        ? List.of(checkout + "/" + name, checkout)
                                        : List.of("gems/" + name + "-" + spec.group(2) + spec.group(3)));
            }
        }
        return gems;
    }

    private static @Nullable String groupOf(Pattern pattern, String line) {
        Matcher matcher = pattern.matcher(line);
        return matcher.matches() ? matcher.group(1) : null;
    }

    private static Location locate(InstalledFiles files, Path bundle, String name, Gem gem) {
        String label = name + " " + gem.version();
        if (!files.mayRead(bundle)) {
            return InstalledFiles.notAllowed(label, InstalledFiles.real(bundle));
        }
        // Under the engine's name, and then its version.
        return files.children(bundle).stream()
                .flatMap(engine -> files.children(engine).stream())
                .flatMap(ruby -> gem.folders().stream().map(ruby::resolve))
                .filter(Files::isDirectory)
                .findFirst()
                .map(folder -> files.locate(label, folder, bundle, "bundle install"))
                .orElseGet(() -> new Unavailable(label + " is not installed in this folder."
                        + " Run `bundle config set --local path vendor/bundle`, and then `bundle install`."));
    }
}
