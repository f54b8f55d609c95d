package dev.cairn.format.code.syntax;

import dev.cairn.core.Lines;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Reads the text of a query. */
final class TreeQueryParser {
    /** A predicate, such as {@code (#eq? @name "self")}. */
    record Condition(int capture, Predicate<String> test) {}

    record Rule(int number, QueryStep root, List<Condition> conditions) {}

    private final String text;
    private final GrammarTables tables;
    private final List<String> captureNames = new ArrayList<>();
    private List<Condition> conditions = new ArrayList<>();
    private int at;

    TreeQueryParser(String text, GrammarTables tables) {
        this.text = text;
        this.tables = tables;
    }

    List<String> captureNames() {
        return captureNames;
    }

    List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        while (peek() != 0) {
            conditions = new ArrayList<>();
            rules.add(new Rule(rules.size(), step(), conditions));
        }
        return rules;
    }

    private QueryStep step() {
        int field = 0;
        if (Character.isLetter(peek())) {
            field = field(word());
            expect(':');
        }
        QueryStep step = bareStep();
        step.field = field;
        step.optional = take('?') || take('*');
        take('+');
        while (take('@')) {
            step.captures.add(capture(word()));
        }
        return step;
    }

    private QueryStep bareStep() {
        if (take('(')) {
            return "([\"".indexOf(peek()) >= 0 ? group() : node();
        }
        QueryStep step = new QueryStep();
        if (take('[')) {
            while (!take(']')) {
                step.alternatives.add(step());
            }
        } else if (peek() == '"') {
            step.type = type(string(), false);
        } else {
            expect('_');
        }
        return step;
    }

    private QueryStep group() {
        QueryStep step = new QueryStep();
        step.alternatives.add(step());
        while (!take(')')) {
            if (!takeCondition()) {
                throw error("a group holds one node and its predicates; name the parent of a run of siblings");
            }
        }
        return step;
    }

    private QueryStep node() {
        QueryStep step = new QueryStep();
        String name = word();
        step.namedOnly = true;
        step.type = name.equals("_") ? null : type(name, true);
        boolean anchored = false;
        while (!take(')')) {
            if (take('.')) {
                anchored = true;
            } else if (take('!')) {
                step.absentFields.add(field(word()));
            } else if (!takeCondition()) {
                QueryStep child = step();
                child.anchored = anchored;
                anchored = false;
                step.children.add(child);
            }
        }
        if (anchored && !step.children.isEmpty()) {
            step.children.get(step.children.size() - 1).last = true;
        }
        return step;
    }

    private boolean takeCondition() {
        if (peek() != '(' || !text.startsWith("(#", at)) {
            return false;
        }
        at += 2;
        String name = word();
        expect('?');
        expect('@');
        int capture = capture(word());
        List<String> operands = new ArrayList<>();
        do {
            operands.add(string());
        } while (!take(')'));
        Predicate<String> test = switch (name.replace("not-", "")) {
            case "eq", "any-of" -> Set.copyOf(operands)::contains;
            case "match" -> Pattern.compile(operands.get(0)).asPredicate();
            default -> throw error("unknown predicate #" + name + "?");
        };
        conditions.add(new Condition(capture, name.startsWith("not-") ? test.negate() : test));
        return true;
    }

    private NodeType type(String name, boolean named) {
        NodeType type = tables.type(name, named);
        if (type == null) {
            throw error("the grammar has no visible node " + (named ? "(" + name + ")" : '"' + name + '"'));
        }
        return type;
    }

    private int field(String name) {
        int field = tables.field(name);
        if (field == 0) {
            throw error("the grammar has no field " + name);
        }
        return field;
    }

    private int capture(String name) {
        if (!captureNames.contains(name)) {
            captureNames.add(name);
        }
        return captureNames.indexOf(name);
    }

    private String word() {
        peek();
        int start = at;
        while (at < text.length()
                && (Character.isLetterOrDigit(text.charAt(at)) || "_-.".indexOf(text.charAt(at)) >= 0)) {
            at++;
        }
        if (at == start) {
            throw error("expected a name");
        }
        return text.substring(start, at);
    }

    private String string() {
        expect('"');
        StringBuilder value = new StringBuilder();
        for (; at < text.length() - 1 && text.charAt(at) != '"'; at++) {
            value.append(text.charAt(text.charAt(at) == '\\' ? ++at : at));
        }
        expect('"');
        return value.toString();
    }

    private void expect(char wanted) {
        if (!take(wanted)) {
            throw error("expected " + wanted);
        }
    }

    private boolean take(char wanted) {
        if (peek() != wanted) {
            return false;
        }
        at++;
        return true;
    }

    /** The next character that is neither space nor comment; 0 at the end. */
    private char peek() {
        for (boolean inComment = false; at < text.length(); at++) {
            char next = text.charAt(at);
            inComment = next == ';' || (inComment && next != '\n');
            if (!inComment && !Character.isWhitespace(next)) {
                return next;
            }
        }
        return 0;
    }

    private IllegalArgumentException error(String problem) {
        Lines lines = new Lines(text);
        return new IllegalArgumentException(
                "In the query line `" + lines.line(lines.lineAt(at)).strip() + "`: " + problem);
    }
}
