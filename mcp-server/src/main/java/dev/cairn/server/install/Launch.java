package dev.cairn.server.install;

import dev.cairn.api.ErrorCode;
import dev.cairn.core.config.DataDirectory;
import dev.cairn.server.runtime.Build;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** What a client needs to start this Cairn from any directory, with no environment of its own. */
public record Launch(Path launcher, Map<String, String> environment) {
    /** Takes this process's environment. No key or other setting of it is copied, as the files are often committed. */
    public static Launch current(Map<String, String> variables) {
        Map<String, String> environment = new LinkedHashMap<>();
        Path root = findRoot();
        Optional<Path> chosen = DataDirectory.folder(variables, "CAIRN_JAVA_HOME");
        if (chosen.isPresent()) {
            environment.put("CAIRN_JAVA_HOME", chosen.get().toString());
        } else if (!Files.isDirectory(root.resolve("runtime"))) {
            // The user's own is often a link that outlives upgrades of Java.
            Path java = DataDirectory.folder(variables, "JAVA_HOME").orElse(Path.of(System.getProperty("java.home")));
            environment.put("JAVA_HOME", java.toString());
        }
        DataDirectory data = DataDirectory.from(variables);
        if (!data.home().equals(DataDirectory.from(Map.of()).home())) {
            environment.put("CAIRN_HOME", data.home().toString());
        }
        if (!data.equals(DataDirectory.at(data.home()))) {
            environment.put("CAIRN_MODELS", data.models().toString());
        }
        return new Launch(root.resolve("bin/cairn"), environment);
    }

    /** In a distribution and in a checkout alike, the jars lie somewhere below the launcher's root. */
    private static Path findRoot() {
        Path jar = Build.jarOf(Launch.class);
        for (Path folder = jar.getParent(); folder != null; folder = folder.getParent()) {
            if (Files.isRegularFile(folder.resolve("bin/cairn"))) {
                return folder;
            }
        }
        throw ErrorCode.NOT_FOUND.failure(
                "There is no bin/cairn above %s. Unpack the whole archive, and run its bin/cairn.", jar);
    }
}
