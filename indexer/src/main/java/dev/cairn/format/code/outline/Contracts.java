package dev.cairn.format.code.outline;

import dev.cairn.api.Contract;
import dev.cairn.core.Texts;
import dev.cairn.format.code.comment.DocComment;
import dev.cairn.format.code.language.Flag;
import dev.cairn.format.code.language.Kind;
import dev.cairn.format.code.language.Part;
import dev.cairn.format.code.syntax.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** Joins what a declaration says with what its doc comment says. */
final class Contracts {
    private static final int LONGEST_TYPE = 200;

    private final Outline outline;
    private final Map<Declaration, List<Contract.Parameter>> dependencies = new HashMap<>();

    Contracts(Outline outline) {
        this.outline = outline;
    }

    /** Ask for a class's constructors before the class, which lists their parameters. */
    Contract of(Declaration symbol, SymbolHeader header) {
        DocComment doc = DocComment.parse(header.comment());
        List<Contract.Parameter> parameters = parameters(symbol, doc);
        Declaration parent = symbol.parent();
        if (symbol.kind() == Kind.CONSTRUCTOR && parent != null) {
            dependencies.computeIfAbsent(parent, unused -> new ArrayList<>()).addAll(0, parameters);
        }
        Set<String> thrown = new LinkedHashSet<>();
        for (Node error : symbol.flagged(Flag.THROWS)) {
            thrown.add(outline.nameOf(error));
        }
        thrown.addAll(doc.thrown());
        boolean isType = symbol.kind().hasMembers();
        String type = typeOf(symbol);
        return new Contract(
                header.signature(),
                doc.prose(),
                header.decorators(),
                isType ? List.of() : parameters,
                isType ? null : type == null ? doc.returnType() : type,
                doc.returns(),
                List.copyOf(thrown),
                !symbol.flagged(Flag.ASYNC).isEmpty(),
                isType ? dependenciesOf(symbol, parameters) : List.of(),
                doc.examples(),
                doc.see());
    }

    /** The parameters' types, or their names where they have none. */
    String overload(Declaration symbol) {
        if (!symbol.kind().isCallable()) {
            return "";
        }
        StringJoiner types = new StringJoiner(",");
        for (Declaration parameter : symbol.parameters) {
            String type = typeOf(parameter);
            if (type != null) {
                types.add(outline.marks().has(parameter.node(), Flag.REST) ? type + "..." : type);
            }
        }
        return types.toString();
    }

    private List<Contract.Parameter> parameters(Declaration symbol, DocComment doc) {
        List<Contract.Parameter> parameters = new ArrayList<>(symbol.parameters.size());
        for (Declaration parameter : symbol.parameters) {
            String name = parameter.name().isEmpty() ? outline.nameOf(parameter.node()) : parameter.name();
            String type = typeOf(parameter);
            parameters.add(
                    new Contract.Parameter(name, type == null ? doc.parameterType(name) : type, doc.parameter(name)));
        }
        return parameters;
    }

    private List<Contract.Parameter> dependenciesOf(Declaration type, List<Contract.Parameter> own) {
        Map<String, Contract.Parameter> byName = new LinkedHashMap<>();
        for (List<Contract.Parameter> parameters : List.of(own, dependencies.getOrDefault(type, List.of()))) {
            for (Contract.Parameter parameter : parameters) {
                byName.putIfAbsent(parameter.name(), parameter);
            }
        }
        return List.copyOf(byName.values());
    }

    private @Nullable String typeOf(Declaration declaration) {
        Node type = declaration.part(Part.TYPE);
        if (type == null) {
            return null;
        }
        String text = Signatures.oneLine(outline.marks().tree().text(type));
        return Texts.abbreviate(text.startsWith(": ") ? text.substring(2) : text, LONGEST_TYPE);
    }
}
