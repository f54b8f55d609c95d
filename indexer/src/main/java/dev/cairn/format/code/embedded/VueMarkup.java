package dev.cairn.format.code.embedded;

import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a Vue template: its interpolations, directives and component tags. */
final class VueMarkup extends ComponentMarkup {
    private static final Set<String> BUILT_IN =
            Set.of("if else-if else show html text model bind on once memo cloak pre for slot".split(" "));
    private static final Pattern NAME = Pattern.compile("[\\w-]*+");

    VueMarkup(Cursor in, TemplateCode code) {
        super(in, code);
    }

    /** The template within what stands between scripts; empty if it is not there. */
    static Span within(String text, Span gap) {
        Cursor in = new Cursor(text, gap);
        while (in.hasMore() && !in.sees("<template")) {
            in.skip(in.skipComment("<!--", "-->") ? 0 : 1);
        }
        int length = new Span(in.at(), gap.end()).of(text).lastIndexOf("</template");
        return new Span(in.at(), length < 0 ? gap.end() : in.at() + length + 1).strip(text);
    }

    @Override
    void readText() {
        if (!in.take("{{")) {
            in.skip(1);
        } else if (in.next("}}") < in.end()) {
            code.expression(in.moveTo(in.next("}}")));
        }
    }

    @Override
    @Nullable
    Span readMarkedExpression() {
        return null;
    }

    @Override
    void writeTag(Span tag, List<Attribute> attributes) {
        // A loop's variables are seen by the whole element, and a slot's only by its content.
        for (Attribute attribute : attributes) {
            if (attribute.name().of(text).equals("v-for")) {
                writeLoop(attribute.value());
            }
        }
        String name = tag.of(text);
        if (name.contains(".")) {
            code.name(name, tag.start(), "()");
        } else if (name.contains("-") || Character.isUpperCase(text.charAt(tag.start()))) {
            code.name(Html.pascalCase(name), tag.start(), "()");
        }
        attributes.forEach(this::writeAttribute);
        for (Attribute attribute : attributes) {
            String written = attribute.name().of(text);
            if (written.startsWith("#") || written.startsWith("v-slot") || written.equals("slot-scope")) {
                code.parameters(attribute.value());
            }
        }
    }

    private void writeLoop(Span value) {
        List<Span> keywords = ScriptTokens.outermost(text, value, Set.of("in", "of"));
        if (keywords.isEmpty()) {
            return;
        }
        Span variables = new Span(value.start(), keywords.get(0).start()).strip(text);
        if (text.charAt(variables.start()) == '(' && text.charAt(variables.end() - 1) == ')') {
            variables = new Span(variables.start() + 1, variables.end() - 1);
        }
        code.loop(variables, new Span(keywords.get(0).end(), value.end()));
    }

    private void writeAttribute(Attribute attribute) {
        String name = attribute.name().of(text);
        Span value = attribute.value();
        int origin = attribute.name().start();
        if (name.contains("[") && name.indexOf('[') < name.lastIndexOf(']')) {
            code.expression(new Span(origin + name.indexOf('[') + 1, origin + name.lastIndexOf(']')));
        }
        if (name.startsWith("@") || name.startsWith("v-on:")) {
            code.handlerStatements(value);
        } else if (name.startsWith(":") || name.startsWith(".") || name.startsWith("v-bind:")) {
            if (value.isEmpty()) {
                code.name(camelCase(nameAt(name, name.startsWith("v-") ? "v-bind:".length() : 1)), origin, "");
            }
            code.expression(value);
        } else if (name.startsWith("v-")) {
            String directive = nameAt(name, "v-".length());
            if (!BUILT_IN.contains(directive)) {
                code.name("v" + Html.pascalCase(directive), origin, "");
            }
            if (!directive.equals("for") && !directive.equals("slot")) {
                code.expression(value);
            }
        } else if (name.equals("ref")) {
            code.name(value.of(text), value.start(), "");
        }
    }

    private static String nameAt(String attribute, int start) {
        return new Cursor(attribute, new Span(start, attribute.length()))
                .take(NAME)
                .of(attribute);
    }

    private static String camelCase(String name) {
        return name.isEmpty() ? name : Html.pascalCase("_" + name).substring(1);
    }
}
