package dev.cairn.format.code.embedded;

import dev.cairn.format.code.embedded.RazorCode.Place;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads Razor's opening tags. A component's becomes {@code new Cart { Items = (x), };}. */
final class RazorTags {
    private static final Pattern ATTRIBUTE = Pattern.compile("@?[\\p{L}_:][\\p{L}\\w.:-]*+");
    private static final Pattern EQUALS = Pattern.compile("\\s*+=\\s*+");
    private static final Pattern COMPONENT = Pattern.compile("(?:[\\p{L}\\w]++\\.){0,20}+\\p{Lu}[\\p{L}\\w]*+");
    private static final Pattern PARAMETER = Pattern.compile("\\p{Lu}[\\p{L}\\w]*+");
    private static final Pattern TYPE_PARAMETER = Pattern.compile("T(?:\\p{Lu}\\p{Ll}\\w*+)?");
    private static final Pattern TYPE = Pattern.compile("\\p{L}[\\p{L}\\w.]*+(?=[\"'])");
    private static final Pattern DIRECTIVE_WITH_CODE =
            Pattern.compile("@(?:on.*|bind(?!.*:(?:event|format)$).*|ref|key|attributes|rendermode)|asp-items");
    private static final Set<String> MODEL_PATHS = Set.of("asp-for", "asp-validation-for");

    // Without "@", a parameter's value is code unless its type is string, which only the component's file says.
    // So it is taken for code where its name or its form leaves little doubt.
    private static final Pattern NAME_OF_CODE =
            Pattern.compile("On\\p{Lu}.*|.*(?:Changed|Callback|Provider|Items?|Model|EditContext)|Data|For|RouteData");
    private static final Pattern FORM_OF_CODE =
            Pattern.compile("!?[\\p{L}_]\\w*+(?:[?!]?\\.\\p{Lu}|\\()|(?:![\\p{L}_]|_|\\p{Ll}++\\p{Lu})\\w*+[\"']"
                    + "|(?:async )?(?:\\w++|\\([\\w, ]*+\\)) ?=>");

    /** @param isClosed whether no closing tag belongs to it */
    record Tag(String name, boolean isClosed) {}

    private final Cursor in;
    private final GeneratedCode out;
    private final RazorCode code;
    private final boolean hasComponents;

    RazorTags(Cursor in, GeneratedCode out, RazorCode code, boolean hasComponents) {
        this.in = in;
        this.out = out;
        this.code = code;
        this.hasComponents = hasComponents;
    }

    /** Reads the tag at the cursor. */
    Tag read() {
        in.skip(1);
        Span written = in.take(Html.TAG_NAME);
        String name = written.of(in.text());
        boolean component = hasComponents && COMPONENT.matcher(name).matches();
        if (component) {
            out.write("new ").copy(written).write(" {");
        }
        String context = "";
        while (in.hasMore() && in.peek(0) != '>' && in.peek(0) != '<' && !in.sees("/>")) {
            String declared = readAttribute(component);
            context = declared.isEmpty() ? context : declared;
        }
        out.write(component ? "};" : "").write(context.isEmpty() ? "" : "dynamic " + context + ";");
        boolean closed = in.take("/>");
        in.take(">");
        return new Tag(name, closed || Html.isVoid(name));
    }

    /** Passes at least one character. Returns the variable that the attribute declares for the content, or "". */
    private String readAttribute(boolean component) {
        Place place = component ? Place.INITIALIZER : Place.STATEMENT;
        Cursor ahead = new Cursor(in.text(), new Span(in.at(), in.end()));
        Span written = ahead.take(ATTRIBUTE);
        if (written.isEmpty() || ahead.take(EQUALS).isEmpty()) {
            if (in.peek(0) != '@' && !written.isEmpty()) {
                in.moveTo(written.end());
            } else if (RazorMarkup.passesTransition(in)) {
                code.readExpression(place);
            }
            return "";
        }
        in.moveTo(ahead.at());
        String quote = in.take("\"") ? "\"" : in.take("'") ? "'" : "";
        String ends = quote.isEmpty() ? " \t\n>" : quote;
        String name = written.of(in.text());
        String declared = "";
        if (component && name.equals("Context")) {
            declared = in.take(TYPE).of(in.text());
        } else if (ends.indexOf(in.peek(0)) < 0) {
            readCode(written, component, ends, place);
        }
        while (in.hasMore() && ends.indexOf(in.peek(0)) < 0) {
            if (RazorMarkup.passesTransition(in)) {
                code.readExpression(place);
            }
        }
        in.take(quote);
        return declared;
    }

    /** Reads as much of a value as is code for the attribute's sake. */
    private void readCode(Span written, boolean component, String ends, Place place) {
        String name = written.of(in.text());
        boolean isCode = DIRECTIVE_WITH_CODE.matcher(name).matches();
        if (component && TYPE_PARAMETER.matcher(name).matches() && in.sees(TYPE) != null) {
            out.write("typeof(").copy(in.take(TYPE)).write("),");
            return;
        }
        Span parameter = new Span(written.start() + (name.startsWith("@bind-") ? "@bind-".length() : 0), written.end());
        if (component && PARAMETER.matcher(parameter.of(in.text())).matches()) {
            isCode |= NAME_OF_CODE.matcher(name).matches() || in.sees(FORM_OF_CODE) != null;
            out.copy(parameter).write(" = ");
            if (!isCode) {
                if (in.take("@@") || !in.take("@") || !code.seesExpression()) {
                    out.write("\"\",");
                } else {
                    code.readExpression(place);
                }
                return;
            }
        }
        if (isCode || MODEL_PATHS.contains(name)) {
            out.write(place.before).write(in.take("@") || isCode ? "(" : "(Model.");
            code.readValue(ends);
            out.write(")" + place.after);
        }
    }
}
