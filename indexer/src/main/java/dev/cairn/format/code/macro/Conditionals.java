package dev.cairn.format.code.macro;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Removes the C preprocessor's conditionals, which may cut through a declaration. Every branch stays where each holds
 * whole declarations or statements; otherwise only the first does.
 */
final class Conditionals {
    private static final Pattern LEXER = Pattern.compile(
            "^[ \\t]*+#[ \\t]*+(?<directive>\\w*+)(?<rest>" + CMacros.REST_OF_DIRECTIVE + ")" + "|(?<comment>"
                    + CMacros.COMMENT + ")|" + CMacros.LITERAL + "|\\w++|\\S",
            Pattern.DOTALL | Pattern.MULTILINE);

    private static final class Group {
        int depthAtStart;
        boolean live;

        /** Whether a branch was kept that leaves no room for another. */
        boolean taken;
    }

    private final char[] result;
    private final Deque<Group> groups = new ArrayDeque<>();
    private int deadGroups;
    private int depth;
    private char last = ';';

    private Conditionals(String text) {
        result = text.toCharArray();
    }

    static String flatten(String text) {
        Conditionals state = new Conditionals(text);
        int previousEnd = 0;
        for (Matcher found = LEXER.matcher(text); found.find(); previousEnd = found.end()) {
            if (state.deadGroups > 0) {
                Macros.blank(state.result, previousEnd, found.end());
            }
            if (found.start("directive") >= 0) {
                state.directive(found);
            } else if (state.deadGroups == 0 && found.start("comment") < 0) {
                state.code(text.charAt(found.end() - 1));
            }
        }
        return new String(state.result);
    }

    private void code(char end) {
        last = end;
        depth += switch (end) {
            case '(', '{' -> 1;
            case ')', '}' -> -1;
            default -> 0;
        };
    }

    private void directive(Matcher found) {
        boolean never = found.group("rest").strip().equals("0");
        Group group = groups.peek();
        switch (found.group("directive")) {
            case "define", "include", "import" -> {
                return;
            }
            case "if", "ifdef", "ifndef" -> {
                group = new Group();
                group.depthAtStart = depth;
                group.live = true;
                groups.push(group);
                setLive(group, !never);
            }
            case "else", "elif", "elifdef", "elifndef" -> {
                if (group != null) {
                    group.taken |= group.live && (depth != group.depthAtStart || ";{}:".indexOf(last) < 0);
                    setLive(group, !group.taken && !never);
                }
            }
            case "endif" -> {
                if (group != null) {
                    setLive(groups.pop(), true);
                }
            }
            default -> {}
        }
        Macros.blank(result, found.start(), found.end());
    }

    private void setLive(Group group, boolean live) {
        deadGroups += Boolean.compare(group.live, live);
        group.live = live;
    }
}
