package dev.cairn.server.hook;

import dev.cairn.core.Texts;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the searches of files in a shell's command line. It expands and runs nothing. */
final class ShellGreps {
    private static final int LONGEST_LINE = 10_000;

    private static final Pattern TOKEN = Pattern.compile(
            "(?<redirection>\\d?[<>]++&? *+[^\\s|;&()]*+)|(?<operator>\\|\\||&&|[|;&()\\n])"
                    + "|(?:'[^']*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|\\\\.|[^\\s|;&()<>'\"\\\\]++)++",
            Pattern.DOTALL);

    private static final Pattern QUOTED = Pattern.compile("'([^']*+)'|\"((?:[^\"\\\\]++|\\\\.)*+)\"|\\\\(.)");

    private static final Set<String> PROGRAMS = Texts.wordSet("grep egrep fgrep rg ag ack ugrep");
    private static final Set<String> SHELLS = Texts.wordSet("sh bash zsh");

    /** A search may follow these as one of their arguments. */
    private static final Set<String> RUNNERS = Texts.wordSet("git xargs find env command time timeout nice do then if");

    private static final Set<String> WITH_VALUE = Texts.wordSet("""
            -A -B -C -M -T -d -g -j -m -t --after-context --before-context --context --exclude --exclude-dir --glob
            --iglob --include --max-columns --max-count --max-depth --sort --type --type-not
            """);

    private final List<Grep> found = new ArrayList<>();
    private Path folder;

    private ShellGreps(Path folder) {
        this.folder = folder;
    }

    static List<Grep> in(String line, Path folder) {
        ShellGreps greps = new ShellGreps(folder);
        greps.read(line);
        return greps.found;
    }

    private void read(String line) {
        Matcher token = TOKEN.matcher(Texts.head(line, LONGEST_LINE).replace("\\\n", " "));
        Deque<String> words = new ArrayDeque<>();
        boolean isPiped = false;
        // What follows a here-document's start is text.
        while (token.find() && !token.group().startsWith("<<")) {
            if (token.group("operator") != null) {
                command(words, isPiped);
                words.clear();
                isPiped = token.group().equals("|");
            } else if (token.group("redirection") == null) {
                words.add(QUOTED.matcher(token.group()).replaceAll("$1$2$3"));
            }
        }
        command(words, isPiped);
    }

    private void command(Deque<String> words, boolean isPiped) {
        boolean isRun = false;
        while (!words.isEmpty()) {
            String word = words.remove();
            String program = word.substring(word.lastIndexOf('/') + 1);
            if (PROGRAMS.contains(program)) {
                search(words, isPiped && !isRun);
            } else if (program.equals("cd") && !words.isEmpty()) {
                folder = resolve(words.remove());
            } else if (SHELLS.contains(program) && words.size() == 2) {
                read(words.getLast());
                return;
            } else if (RUNNERS.contains(program)) {
                isRun = true;
            } else if (!isRun && !word.contains("=")) {
                return;
            }
        }
    }

    private void search(Deque<String> words, boolean isPiped) {
        List<String> patterns = new ArrayList<>();
        Deque<String> operands = new ArrayDeque<>();
        while (!words.isEmpty()) {
            String word = words.remove();
            if (word.matches("-[a-zA-Z]*e|--regexp") && !words.isEmpty()) {
                patterns.add(words.remove());
            } else if (word.startsWith("--regexp=")) {
                patterns.add(word.substring("--regexp=".length()));
            } else if (word.equals("--files") || word.equals("-f")) {
                words.clear();
                return;
            } else if (WITH_VALUE.contains(word) || word.matches("-[a-z]+[ABCm]")) {
                words.poll();
            } else if (!word.startsWith("-")) {
                operands.add(word);
            }
        }
        if (patterns.isEmpty() && !operands.isEmpty()) {
            patterns.add(operands.remove());
        }
        // With no file, it filters another program's output.
        if (!isPiped || !operands.isEmpty()) {
            found.add(new Grep(
                    patterns,
                    operands.isEmpty()
                            ? List.of(folder)
                            : operands.stream().map(this::resolve).toList()));
        }
    }

    private Path resolve(String path) {
        return folder.resolve(path.startsWith("~") ? System.getProperty("user.home") + path.substring(1) : path);
    }
}
