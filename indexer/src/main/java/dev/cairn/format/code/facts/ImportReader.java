package dev.cairn.format.code.facts;

import dev.cairn.format.code.facts.Expr.Usage;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.language.Role;
import dev.cairn.format.code.outline.Declaration;
import dev.cairn.format.code.outline.Mark;
import dev.cairn.format.code.outline.Outline;
import dev.cairn.format.code.syntax.Node;
import java.util.Objects;
import java.util.stream.Collectors;

/** Says what each import and export names. */
record ImportReader(Outline outline, ExprBuilder expressions, SiteCollector sites) {
    void describe(Declaration source, Declared made) {
        Node from = source.part(Part.SOURCE);
        Node name = source.part(Part.NAME);
        if (from == null && made.kind.isExport()) {
            made.value = name == null
                    ? expressions.of(source.part(Part.VALUE), Usage.VALUE)
                    : expressions.name(name, Usage.VALUE);
            return;
        }
        String path = prefixOf(source.node()) + (from == null ? "" : pathOf(from));
        Expr module = expressions.module(path, Objects.requireNonNullElse(from, source.node()));
        String member =
                made.kind == Kind.IMPORT_DEFAULT ? Facts.DEFAULT_EXPORT : name == null ? null : outline.nameOf(name);
        made.value = member == null ? module : Expr.member(module, member, Usage.VALUE);
        made.value.offset = member == null ? module.offset : source.node().start();
        sites.addImport(made.value, made);
        sites.skip(source.node());
        sites.skip(from);
    }

    /** Scala's import has no node for its path: the names follow the keyword. */
    private String pathOf(Node source) {
        Node keyword = source.firstChild();
        if (keyword == null || !keyword.type().name().equals("import")) {
            return outline.nameOf(source);
        }
        return source.significantChildren().stream()
                .filter(child -> child.firstChild() == null)
                .map(outline::nameOf)
                .collect(Collectors.joining("."));
    }

    private String prefixOf(Node node) {
        StringBuilder prefix = new StringBuilder();
        for (Node outer = node.parent(); outer != null; outer = outer.parent()) {
            Mark mark = outline.marks().role(outer);
            Node source = mark != null && mark.role() == Role.IMPORT_PREFIX ? mark.part(Part.SOURCE) : null;
            if (source != null) {
                prefix.insert(0, pathOf(source) + ".");
                sites.skip(source);
            }
        }
        return prefix.toString();
    }
}
