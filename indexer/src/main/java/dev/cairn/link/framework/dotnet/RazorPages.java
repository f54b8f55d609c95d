package dev.cairn.link.framework.dotnet;

import com.google.common.collect.Iterables;
import dev.cairn.core.Lines;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The "@page" of a Blazor component or of a Razor page. */
final class RazorPages implements Framework {
    private static final Pattern PAGE =
            Pattern.compile("(?m)^[ \\t\\x{FEFF}]*+@page(?:[ \\t]++\"([^\"\\n]*+)\"|[ \\t\\r]*+$)");
    private static final Pattern MODEL = Pattern.compile("@model[ \\t]++(?:\\w++\\.)*+(\\w++)");
    private static final Pattern PLACE = Pattern.compile("(?:^|/)(?:Areas/([^/]+)/)?Pages/(.*)\\.cshtml$");
    private static final Pattern HANDLER = Pattern.compile("On(Get|Post|Put|Patch|Delete|Head|Options)([A-Z]\\w*)?");
    private static final Pattern HANDLER_PARAMETER = Pattern.compile("\\{handler\\??}");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return isRazor(file) && file.text().contains("@page");
    }

    static boolean isRazor(SourceFile file) {
        return file.path().endsWith(".razor") || file.path().endsWith(".cshtml");
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        Symbol page = Iterables.getFirst(CSharp.classes(file), null);
        String text = file.text();
        Lines lines = new Lines(text);
        for (Matcher found = PAGE.matcher(text); page != null && found.find(); ) {
            if (text.lastIndexOf("@*", found.start()) > text.lastIndexOf("*@", found.start())) {
                continue;
            }
            int line = lines.lineAt(found.start());
            String template = Objects.requireNonNullElse(found.group(1), "");
            if (file.path().endsWith(".razor")) {
                findings.route("", "GET", Templates.pattern(template), page.target(), line);
            } else {
                patternsOf(file, template).forEach(pattern -> addHandlers(page, pattern, line, findings));
            }
        }
    }

    private static List<String> patternsOf(SourceFile file, String template) {
        if (Templates.isAbsolute(template)) {
            return List.of(Templates.pattern(template));
        }
        Matcher place =
                PLACE.matcher(file.path().substring(Startup.folderOf(file).length()));
        if (!place.find()) {
            return List.of();
        }
        String path = Objects.requireNonNullElse(place.group(1), "") + "/" + place.group(2);
        return Stream.of(path, CSharp.withoutSuffix(path, "/Index"))
                .distinct()
                .map(each -> Templates.pattern(Templates.combine(each, template)))
                .toList();
    }

    /** The query chooses among named handlers, unless the pattern does. A page without OnGet is shown as it is. */
    private static void addHandlers(Symbol page, String pattern, int line, Findings findings) {
        Map<String, Symbol> methods = new LinkedHashMap<>();
        for (Symbol type : Lists.concat(modelOf(page), List.of(page))) {
            CSharp.methods(type).forEach(each -> methods.putIfAbsent(CSharp.withoutSuffix(each.name(), "Async"), each));
        }
        methods.putIfAbsent("OnGet", page);
        methods.forEach((name, method) -> {
            Matcher handler = HANDLER.matcher(name);
            if (handler.matches()) {
                String path =
                        HANDLER_PARAMETER.matcher(pattern).replaceAll(Objects.requireNonNullElse(handler.group(2), ""));
                findings.route("", handler.group(1), Templates.pattern(path), method.target(), line);
            }
        });
    }

    /** With its base classes. The view's class has it as its only parameter. */
    private static List<Symbol> modelOf(Symbol page) {
        Matcher named = MODEL.matcher(page.file().text());
        String name = named.find() ? named.group(1) : "";
        SourceFile behind = page.file().sources().at(page.file().path() + ".cs");
        Symbol model = behind == null
                ? null
                : Lists.firstOf(CSharp.classes(behind), each -> each.name().equals(name) ? each : null);
        Code written = model == null ? Lists.firstOf(page.parameters(), Symbol::type) : null;
        model = written == null ? model : written.symbol();
        return model == null ? List.of() : model.lineage();
    }
}
