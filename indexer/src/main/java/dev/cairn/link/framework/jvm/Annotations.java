package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads annotations as the frameworks do. */
final class Annotations {
    private Annotations() {}

    /** The first with one of these names, also where it stands on an annotation of the project's that the symbol has. */
    static @Nullable Code find(Symbol symbol, Set<String> names) {
        List<Code> own = symbol.annotations();
        Code direct = among(own, names);
        return direct != null ? direct : Lists.firstOf(own, each -> behind(each, names));
    }

    /** The first with one of these names on the declaration of an annotation. */
    static @Nullable Code behind(Code annotation, Set<String> names) {
        Symbol declared = annotation.symbol();
        return declared == null ? null : among(declared.annotations(), names);
    }

    /** The elements of the first of these attributes that is given. "value" needs no name. */
    static List<Code> values(Code annotation, String... attributes) {
        Code named = annotation.named(attributes);
        List<Code> given = named != null
                ? List.of(named)
                : Arrays.asList(attributes).contains("value") ? annotation.arguments() : List.of();
        return given.stream().flatMap(each -> each.elements().stream()).toList();
    }

    /** The same as texts, with the settings that a file's module has. */
    static List<String> texts(SourceFile user, Code annotation, String... attributes) {
        return Lists.map(values(annotation, attributes), each -> AppSettings.resolve(user, each.text()));
    }

    /** The first of them; else "". */
    static String text(SourceFile user, @Nullable Code annotation, String... attributes) {
        return annotation == null ? "" : Iterables.getFirst(texts(user, annotation, attributes), "");
    }

    private static @Nullable Code among(List<Code> annotations, Set<String> names) {
        return Lists.firstOf(annotations, each -> names.contains(each.name()) ? each : null);
    }
}
