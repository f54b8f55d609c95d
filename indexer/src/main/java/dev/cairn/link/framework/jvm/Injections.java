package dev.cairn.link.framework.jvm;

import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.Nodes;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.List;
import java.util.Set;

/** The places where Spring injects a bean: constructors, Lombok's too, fields, setters and {@code @Bean} methods. */
final class Injections implements Framework {
    private static final String[] MARKS = {"Autowired", "Inject", "Resource"};
    private static final Set<String> NAMES = Set.of("Autowired", "Bean");
    private static final Set<String> ALL = Set.of("List", "Set", "Collection", "Map", "Array", "MutableList");
    private static final Set<String> LAZY = Set.of("Optional", "ObjectProvider", "ObjectFactory", "Provider");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework") && (Types.hasAnnotatedClass(file) || file.uses(NAMES));
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol symbol : file.symbols()) {
            if (symbol.kind().isType()) {
                constructed(symbol).forEach(variable -> inject(variable, qualifierOf(variable), findings));
            } else if (symbol.annotation(MARKS) != null || symbol.annotation("Bean") != null) {
                boolean setter = symbol.annotation("Bean") == null;
                for (Symbol variable : symbol.kind().isCallable() ? symbol.parameters() : List.of(symbol)) {
                    String own = qualifierOf(variable);
                    inject(variable, own.isEmpty() && setter ? qualifierOf(symbol) : own, findings);
                }
            }
        }
    }

    /** The name that its annotations give it or ask for, also through a qualifier of the project's; else "". */
    static String qualifierOf(Symbol symbol) {
        for (Code annotation : symbol.annotations()) {
            boolean names =
                    annotation.name().equals("Qualifier") || annotation.name().equals("Named");
            String name = names || annotation.name().equals("Resource")
                    ? Annotations.text(symbol.file(), annotation, names ? "value" : "name")
                    : "";
            if (!name.isEmpty()) {
                return name;
            }
            if (Annotations.behind(annotation, Set.of("Qualifier")) != null) {
                return "@" + annotation.name() + Annotations.text(symbol.file(), annotation, "value");
            }
        }
        return "";
    }

    /** What a component's only constructor takes. One of several is read by its annotation. */
    private static List<Symbol> constructed(Symbol type) {
        if (!Beans.isComponent(type) && !hasMarkedHead(type)) {
            return List.of();
        }
        List<Symbol> constructors = Lists.filter(type.members(), member -> member.kind() == Kind.CONSTRUCTOR);
        if (!type.parameters().isEmpty() || !constructors.isEmpty()) {
            return constructors.size() == 1 && type.parameters().isEmpty()
                    ? constructors.get(0).parameters()
                    : type.parameters();
        }
        boolean all = type.annotation("AllArgsConstructor") != null;
        if (type.annotation("NoArgsConstructor") != null
                || !(all || type.annotation("RequiredArgsConstructor", "Data") != null)) {
            return List.of();
        }
        return Lists.filter(type.members(), field -> {
            if (field.kind() != Kind.FIELD || Types.hasModifier(field, "static")) {
                return false;
            }
            boolean fixed = Types.hasModifier(field, "final");
            return field.value() == null ? all || fixed || field.annotation("NonNull") != null : all && !fixed;
        });
    }

    /** Kotlin's "class A @Autowired constructor(…)". */
    private static boolean hasMarkedHead(Symbol type) {
        Code code = type.parameters().isEmpty() ? null : type.code();
        return code != null
                && code.node().significantChildren().stream()
                        .anyMatch(child -> Nodes.is(child, "primary_constructor")
                                && code.file().text().startsWith("@Autowired", child.start()));
    }

    private static void inject(Symbol variable, String qualifier, Findings findings) {
        Code type = variable.type();
        if (type == null || variable.annotation("Value") != null) {
            return;
        }
        boolean array = Nodes.is(type.node(), "array_type");
        boolean all = array || ALL.contains(type.name()) || variable.is(Declared.Modifier.REST);
        Code element = array
                ? type.at(type.node().significantChildren().get(0))
                : all || LAZY.contains(type.name()) ? Iterables.getLast(type.typeArguments(), type) : type;
        boolean hinted = !all && qualifier.isEmpty();
        Terms terms = new Terms(
                Endpoint.Role.INJECT,
                Beans.keyOf(element),
                hinted ? variable.name() : qualifier,
                Modules.of(variable.file()),
                all ? Trait.ALL : hinted ? Trait.HINTED : Trait.NONE);
        findings.add(terms, variable.line(), variable.target(), null);
    }
}
