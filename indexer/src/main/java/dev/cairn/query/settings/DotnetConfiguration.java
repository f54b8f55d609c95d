package dev.cairn.query.settings;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows .NET's IConfiguration: chains of sections, variables that hold one, and the options classes bound to them. */
final class DotnetConfiguration {
    private static final int STATEMENT_CHARS = 400;

    /** One step, with the name that it is taken from unless it goes on a chain. */
    private static final Pattern STEP = SourceText.pattern(
            "(?:\\b(\\w++)|(?<=\\)))[?!]?\\s*+(?:\\[|\\.(Get\\w{0,20}(?:Section|Value|ConnectionString)|BindConfiguration|Bind)(?:<[^()\\n]{0,80}>)?\\()ARG");

    private static final Pattern ROOT = Pattern.compile("(?i)\\w*(config(uration)?|cfg)(root|manager)?");
    private static final Pattern VARIABLE = Pattern.compile("(\\w++)\\s*+=\\s*+[\\w.]*+$");
    private static final Pattern OPTIONS = Pattern.compile("\\b(?:Configure|AddOptions\\w*+|Get)<([\\w.]++)>");

    /** Aspire's clients take the name of a connection string. */
    private static final Pattern ASPIRE = SourceText.pattern(
            "[bB]uilder\\s*+\\.Add(?!Http|Grpc)\\w{1,40}(?:Client|DbContext|DataSource|Cache)(?:<\\w++>)?\\((?:connectionName:)?ARG");

    private DotnetConfiguration() {}

    static void find(SourceText source, Consumer<Site> sites, Consumer<Binding> bindings) {
        Map<String, String> sections = new HashMap<>();
        String chain = "";
        String variable = null;
        int chainEnd = -1;
        for (MatchResult step : source.matches(STEP)) {
            String method = Objects.requireNonNullElse(step.group(2), "");
            String receiver = step.group(1);
            boolean goesOn = receiver == null && step.start() == chainEnd;
            String base = goesOn ? chain : baseOf(receiver, method, sections);
            String name = source.argument(step, 3).orElse(null);
            if (base == null
                    || name == null
                    || (method.equals("Bind") && !step.group(3).startsWith("\""))) {
                continue;
            }
            String key = base + (method.endsWith("ConnectionString") ? "ConnectionStrings:" : "") + name;
            sites.accept(source.site(Site.Role.READ, step.start(3), key, Site.Match.RELAXED));
            variable = goesOn ? variable : assignedBefore(source, step.start());
            if (variable != null) {
                sections.remove(variable);
            }
            if (method.endsWith("Section") || method.startsWith("Bind")) {
                chain = key + ":";
                chainEnd = source.text().indexOf(')', step.end()) + 1;
                if (variable != null) {
                    sections.put(variable, chain);
                }
                if (!source.text().startsWith(".GetSection", chainEnd)) {
                    bind(source, step.start(), key, bindings);
                }
            }
        }
        bindVariables(source, sections, bindings);
        for (MatchResult client : source.matches(ASPIRE)) {
            source.argument(client, 1)
                    .ifPresent(name -> sites.accept(source.site(
                            Site.Role.READ, client.start(1), "ConnectionStrings:" + name, Site.Match.RELAXED)));
        }
    }

    /** Null if the receiver is no configuration. Other things have an indexer or a GetValue too. */
    private static @Nullable String baseOf(@Nullable String receiver, String method, Map<String, String> sections) {
        if (receiver != null && sections.containsKey(receiver)) {
            return sections.get(receiver);
        }
        boolean isOwnMethod = method.matches(".*(Section|ConnectionString|Configuration)");
        return isOwnMethod || (receiver != null && ROOT.matcher(receiver).matches()) ? "" : null;
    }

    private static @Nullable String assignedBefore(SourceText source, int offset) {
        Matcher variable = VARIABLE.matcher(source.text().substring(Math.max(0, offset - 120), offset));
        return variable.find() ? variable.group(1) : null;
    }

    /** As in `Configure<T>(section)` and `section.Get<T>()`. */
    private static void bindVariables(SourceText source, Map<String, String> sections, Consumer<Binding> bindings) {
        sections.forEach((variable, prefix) -> source.matches(
                        Pattern.compile("\\(" + variable + "\\)|\\b" + variable + "\\.Get<"))
                .forEach(use -> bind(source, use.start(), prefix, bindings)));
    }

    /** Binds the options class that the statement around an offset names. */
    private static void bind(SourceText source, int offset, String key, Consumer<Binding> bindings) {
        String text = source.text();
        int start = offset;
        int end = offset;
        while (start > Math.max(0, offset - STATEMENT_CHARS) && ";{}".indexOf(text.charAt(start - 1)) < 0) {
            start--;
        }
        while (end < Math.min(text.length(), offset + STATEMENT_CHARS) && text.charAt(end) != ';') {
            end++;
        }
        Matcher type = OPTIONS.matcher(text).region(start, end);
        if (type.find()) {
            source.symbolAt(type.group(1), type.start(1))
                    .ifPresent(symbol -> bindings.accept(new Binding(key, symbol)));
        }
    }
}
