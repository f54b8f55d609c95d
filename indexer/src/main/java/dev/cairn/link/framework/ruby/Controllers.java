package dev.cairn.link.framework.ruby;

import com.google.common.base.CaseFormat;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.LinkKeys;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds a controller's actions by Rails's names for them, as seen from one file. */
record Controllers(SourceFile from) {
    /**
     * The method, or else the class, since a template can answer alone.
     *
     * @param controller such as "admin/users"
     * @param engine such as "Blog::Engine", whose controllers may lie in its module; else ""
     */
    @Nullable
    Symbol action(String controller, String action, String engine) {
        String module = CaseFormat.UPPER_CAMEL
                .to(CaseFormat.LOWER_UNDERSCORE, engine.replaceFirst("Engine$", ""))
                .replaceAll("::_?", "/");
        Symbol type = Lists.firstOf(List.of(module + controller, controller), this::type);
        if (type == null) {
            return null;
        }
        // Only an inherited action needs the controller to be parsed.
        Symbol own = Lists.firstOf(type.members(), member -> member.name().equals(action) ? member : null);
        Symbol method = own == null ? type.member(action) : own;
        return method == null ? type : method;
    }

    private @Nullable Symbol type(String controller) {
        String stem = RelativePaths.name(controller) + "_controller";
        return from.sources().project().providing(LinkKeys.stem(stem)).stream()
                .filter(file -> file.path().endsWith("controllers/" + controller + "_controller.rb"))
                .max(Comparator.comparingInt(file -> ProjectFile.closeness(from.path(), file.path())))
                .stream()
                .flatMap(file -> from.sources().of(file).symbols().stream())
                .filter(symbol -> symbol.kind() == Kind.CLASS && symbol.name().equalsIgnoreCase(stem.replace("_", "")))
                .findFirst()
                .orElse(null);
    }
}
