package dev.cairn.source.packages.jvm;

import dev.cairn.source.packages.Installation;
import dev.cairn.source.packages.InstalledFiles;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import org.codehaus.plexus.util.xml.pull.MXParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParser;
import org.codehaus.plexus.util.xml.pull.XmlPullParserException;
import org.jspecify.annotations.Nullable;

/** @param mayHaveMoved whether the user's settings.xml, which may name another place, is not to be read */
record MavenRepository(InstalledFiles files, Path root, boolean mayHaveMoved) implements ArtifactStore {

    /** @param options what the build defines with -D */
    static MavenRepository of(Installation installation, Map<String, String> options) {
        InstalledFiles files = new InstalledFiles(installation);
        Path settings = installation.home().resolve(".m2/settings.xml");
        String written = options.get("maven.repo.local");
        String moved = Placeholders.expand(
                written != null ? written : localRepository(files.text(settings)),
                name -> variable(installation, name));
        if (!moved.isEmpty() && !moved.contains("${")) {
            try {
                return new MavenRepository(
                        files, installation.root().resolve(moved).normalize(), false);
            } catch (InvalidPathException malformed) {
                // Maven could not have used it either.
            }
        }
        return new MavenRepository(files, settings.resolveSibling("repository"), !files.mayRead(settings));
    }

    @Override
    public @Nullable Path file(Artifact artifact, String suffix) {
        Path file = folder(artifact).resolve(artifact.version()).resolve(artifact.fileName(suffix));
        return Files.isRegularFile(file) && files.mayRead(file) ? file : null;
    }

    @Override
    public Path folder(Artifact artifact) {
        return root.resolve(artifact.group().replace('.', '/')).resolve(artifact.id());
    }

    @Override
    public String description() {
        return "the local Maven repository";
    }

    @Override
    public String howToInstall() {
        // An --allow for the settings would also open the passwords in them.
        String moved = mayHaveMoved
                ? " If the repository is elsewhere, set MAVEN_OPTS=-Dmaven.repo.local=FOLDER for the server."
                : "";
        return "Run `mvn dependency:resolve dependency:sources` in the project." + moved;
    }

    @Override
    public String howToTellVersion() {
        return howToInstall();
    }

    @Override
    public String howToGetSources(boolean tests) {
        return "Run `mvn %s` in the project."
                .formatted(tests ? "dependency:resolve -Dclassifier=test-sources" : "dependency:sources");
    }

    private static @Nullable String variable(Installation installation, String name) {
        if (name.equals("user.home") || name.equals("env.HOME")) {
            return installation.home().toString();
        }
        return name.startsWith("env.") ? installation.variables().get(name.substring("env.".length())) : null;
    }

    /** Nothing else is taken from the settings, which may hold passwords. */
    private static String localRepository(String settings) {
        try {
            XmlPullParser parser = new MXParser();
            parser.setInput(new StringReader(settings.stripLeading()));
            while (parser.next() != XmlPullParser.END_DOCUMENT) {
                if (parser.getEventType() == XmlPullParser.START_TAG
                        && parser.getDepth() == 2
                        && parser.getName().equals("localRepository")) {
                    return parser.nextText().strip();
                }
            }
            return "";
        } catch (IOException | XmlPullParserException | RuntimeException malformed) {
            return "";
        }
    }
}
