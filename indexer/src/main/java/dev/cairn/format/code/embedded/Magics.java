package dev.cairn.format.code.embedded;

import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Takes IPython's magic commands out of a notebook's lines, and keeps the code that they run. */
final class Magics {
    /** The commands that run code, each with the letters of its options that take a value. */
    private static final Map<String, String> RUNNERS = Map.of(
            "time", "",
            "timeit", "nrpv",
            "prun", "lsTD",
            "debug", "b",
            "lprun", "fmDTu",
            "mprun", "fT",
            "memit", "rti",
            "snakeviz", "");

    private static final Pattern COMMAND =
            Pattern.compile("(\\s*+(?:[\\w.,()\\[\\] ]++=\\s*+)?)(?:%%?(\\w*+)|!(?!=))\\s*+");
    private static final Pattern OPTION = Pattern.compile("(--[a-z][a-z-]*+|-[A-Za-z]\\w*+)(?:\\s++|$)");
    private static final Pattern VALUE = Pattern.compile("\\S*+\\s*+");
    private static final Pattern CELL_COMMAND = Pattern.compile("%%(\\w*+)");

    private Magics() {}

    /** Whether a cell with this first line holds no code of the kernel's language. */
    static boolean opensOtherLanguage(String line) {
        Matcher command = CELL_COMMAND.matcher(line);
        return command.lookingAt() && !command.group(1).equals("capture") && !RUNNERS.containsKey(command.group(1));
    }

    /** A line of the same length and indentation. */
    static String codeOf(String line) {
        Matcher command = COMMAND.matcher(line);
        if (!command.lookingAt()) {
            return line;
        }
        String before = command.group(1);
        String valued = command.group(2) == null ? null : RUNNERS.get(command.group(2));
        if (valued == null) {
            // What is assigned stays: in other languages, "x = !y" is no command.
            return before.isBlank() ? " ".repeat(line.length()) : line;
        }
        Cursor in = new Cursor(line, new Span(command.end(), line.length()));
        for (Span option = in.take(OPTION); !option.isEmpty(); option = in.take(OPTION)) {
            String letters = option.of(line).strip();
            if (letters.equals("--breakpoint") || (letters.length() == 2 && valued.contains(letters.substring(1)))) {
                in.take(VALUE);
            }
        }
        return before + line.substring(in.at()) + " ".repeat(in.at() - before.length());
    }
}
