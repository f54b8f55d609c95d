package dev.cairn.link.modules;

import com.google.common.base.Splitter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a Gradle script, in Groovy or Kotlin, says in so many words. */
final class GradleScript {
    private static final Pattern PROJECT = Pattern.compile(
            "\\b(?:project|findProject)\\s*+\\(\\s*+(?:path\\s*+[:=]\\s*+)?(?:[\"']([\\w:.-]++)[\"']\\s*+[,)])?"
                    + "|\\bprojects\\.([\\w.]++)");
    private static final Pattern COORDINATES = Pattern.compile("[\"'][\\w.-]++:([\\w.-]++)[:\"']");
    private static final Pattern OWN_CONFIGURATION =
            Pattern.compile("\\s*+(?:implementation|compileOnly|runtimeOnly|test[A-Z]\\w*+)(?<!Api)\\b");
    private static final Pattern UNREAD_LOGIC = Pattern.compile(
            "\\bapply\\s*+\\(?\\s*+from\\b|\\bproject\\s++[\"']|\\bsrcDirs?\\b.{0,200}(?:\\.\\.|root(?:Dir|Project))"
                    + "|(?:mplementation|\\bapi|\\bcompile)[\\s(]++(?:rootProject|it|parent)\\b");
    private static final Pattern CONFIGURES_OTHERS = Pattern.compile(
            "\\b(?:subprojects|allprojects|configure|beforeProject)\\b|\\bproject\\s*+\\([^()]{0,200}+\\)\\s*+[{.]");

    private static final Pattern ROOT_NAME = Pattern.compile("rootProject\\.name\\s*+=\\s*+[\"']([\\w.-]++)[\"']");

    /** @param path as in ":a:b", or as in "a.b" for a generated accessor */
    record Reference(String path, boolean isAccessor, boolean passedOn) {}

    final List<Reference> projects = new ArrayList<>();
    final List<String> artifacts = new ArrayList<>();

    /** It may depend on projects that it does not spell out. */
    boolean computes;

    /** What a settings script calls the root project; "" if it does not say. */
    String rootName = "";

    boolean configuresOthers;
    boolean includesBuilds;
    boolean movesProjects;

    GradleScript(String text) {
        for (String line : Splitter.on('\n').trimResults().split(text)) {
            if (!line.startsWith("//") && !line.startsWith("*")) {
                read(line);
            }
        }
    }

    private void read(String line) {
        boolean passedOn = !OWN_CONFIGURATION.matcher(line).lookingAt();
        for (Matcher project = PROJECT.matcher(line); project.find(); ) {
            String path = project.group(1) == null ? project.group(2) : project.group(1);
            if (path == null) {
                computes = true;
            } else {
                projects.add(new Reference(path, project.group(1) == null, passedOn));
            }
        }
        for (Matcher coordinates = COORDINATES.matcher(line); coordinates.find(); ) {
            artifacts.add(coordinates.group(1));
        }
        Matcher named = ROOT_NAME.matcher(line);
        rootName = named.lookingAt() ? named.group(1) : rootName;
        computes |= UNREAD_LOGIC.matcher(line).find();
        configuresOthers |= CONFIGURES_OTHERS.matcher(line).find();
        includesBuilds |= line.contains("includeBuild");
        movesProjects |= line.contains("projectDir");
    }
}
