package dev.cairn.link.java;

import dev.cairn.api.Contract;
import dev.cairn.core.RelativePaths;
import dev.cairn.format.Passage;
import dev.cairn.format.code.facts.Declared;
import dev.cairn.format.code.facts.Declared.Modifier;
import dev.cairn.format.code.facts.Expr;
import dev.cairn.format.code.facts.Facts;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.ProjectFile;
import dev.cairn.link.java.SourceFile.Category;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.FileStub;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.Origin;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes the stub of a Kotlin or Scala file from its facts: the classes that its compiler shows to Java. */
final class FactStubs {
    private static final Pattern FILE_CLASS = Pattern.compile("@file:\\s*+JvmName\\(\\s*+\"(\\w++)\"");
    private static final Pattern RENAMED = Pattern.compile("(\\w++:)?\\bJvmName\\(\\s*+\"([^\"]++)\"");
    private static final Pattern WORDS = Pattern.compile("\\W++");

    private final ProjectFile file;
    private final boolean kotlin;
    private final FactTypes types;

    private FactStubs(ProjectFile file, Facts facts) {
        this.file = file;
        this.kotlin = file.language().equals("kotlin");
        this.types = new FactTypes(facts, kotlin);
    }

    static FileStub of(ProjectFile file) {
        Facts facts = file.codeFacts();
        return facts == null ? FileStub.EMPTY : new FactStubs(file, facts).read(facts);
    }

    private FileStub read(Facts facts) {
        List<Declared> namespaces = facts.namespaces();
        Declared namespace = namespaces.get(namespaces.size() - 1);
        List<TypeStub> classes = classesIn(namespace);
        List<Declared> functions = Lists.filter(
                namespace.members(),
                member -> member.passage() >= 0 && !member.kind().isType());
        if (kotlin && !functions.isEmpty()) {
            BodyBuilder body = new BodyBuilder();
            functions.forEach(member -> member(member, true, body));
            Matcher named = FILE_CLASS.matcher(file.text());
            String name = named.find() ? named.group(1) : Accessors.capitalised(RelativePaths.stem(file.path())) + "Kt";
            classes.add(new TypeStub(name, 0, Access.PUBLIC, false, List.of(), List.of(), body.build()));
        }
        return new FileStub(namespace.namespace(), types.imports, classes);
    }

    /** A Scala class and the object of its name are one class to Java. */
    private List<TypeStub> classesIn(Declared holder) {
        Map<String, List<Declared>> byName = new LinkedHashMap<>();
        for (Declared member : holder.members()) {
            if (member.kind().hasMembers() && member.kind() != Kind.TYPE && member.passage() >= 0) {
                byName.computeIfAbsent(member.name(), unused -> new ArrayList<>(1))
                        .add(member);
            }
        }
        return new ArrayList<>(Lists.map(List.copyOf(byName.values()), this::type));
    }

    private TypeStub type(List<Declared> parts) {
        Declared main =
                parts.stream().filter(part -> !says(part, "object")).findFirst().orElse(parts.get(0));
        TypeName self = TypeSyntax.applied(main.name(), List.of());
        BodyBuilder body = new BodyBuilder();
        for (Declared part : parts) {
            boolean isObject = says(part, "object");
            body.types.addAll(classesIn(part));
            for (Declared member : part.members()) {
                member(member, says(member, "JvmStatic") || (isObject && !kotlin), body);
                if (member.kind() == Kind.CLASS && says(member, "companion")) {
                    Lists.filter(member.members(), each -> says(each, "JvmStatic") || isField(each))
                            .forEach(each -> member(each, true, body));
                }
            }
            if (isObject) {
                body.add(new FieldStub(kotlin ? "INSTANCE" : "MODULE$", 0, Access.PUBLIC, self));
            }
        }
        // A companion's members are listed as its class's own.
        if (kotlin && main.members("Companion").isEmpty()) {
            body.add(new FieldStub("Companion", 0, Access.PUBLIC, self));
        }
        List<TypeName> parameters = Lists.map(main.parameters(), this::parameter);
        body.generateConstructor(parameters);
        withoutDefaults(main, parameters).forEach(body::generateConstructor);
        List<TypeName> supertypes = new ArrayList<>(Lists.map(main.supertypes(), types::of));
        if (main.kind() == Kind.ENUM) {
            supertypes.add(0, body.generateEnum(self));
        }
        boolean isInterface = main.kind() == Kind.INTERFACE || main.kind() == Kind.TRAIT;
        return new TypeStub(
                main.name(),
                line(main),
                access(main),
                isInterface,
                types.typeParameters(main),
                supertypes,
                body.build());
    }

    private void member(Declared member, boolean isStatic, BodyBuilder body) {
        if (member.passage() >= 0 && member.kind().isCallable()) {
            function(member, isStatic, body);
        } else if (member.passage() >= 0 && member.kind().isVariable()) {
            property(member, isStatic ? Flavor.STATIC : Flavor.CONCRETE, body);
        }
    }

    private void function(Declared function, boolean isStatic, BodyBuilder body) {
        boolean constructs = function.kind() == Kind.CONSTRUCTOR;
        String name = constructs ? Stubs.CONSTRUCTOR : jvmName(function, "", function.name());
        List<TypeName> parameters = new ArrayList<>(Lists.map(function.parameters(), this::parameter));
        List<List<TypeName>> overloads = new ArrayList<>(List.of(parameters));
        if (says(function, "JvmOverloads")) {
            overloads.addAll(withoutDefaults(function, parameters));
        }
        boolean varargs = !parameters.isEmpty()
                && function.parameters().get(parameters.size() - 1).is(Modifier.REST);
        boolean suspends = says(function, "suspend");
        Flavor flavor = function.is(Modifier.HAS_BODY) ? Flavor.CONCRETE : Flavor.ABSTRACT;
        for (List<TypeName> overload : overloads) {
            body.add(new MethodStub(
                    name,
                    line(function),
                    access(function),
                    isStatic ? Flavor.STATIC : flavor,
                    types.typeParameters(function),
                    suspends ? Lists.concat(overload, List.of(TypeSyntax.UNKNOWN)) : overload,
                    varargs && !suspends && overload.size() == parameters.size(),
                    suspends ? TypeSyntax.UNKNOWN : resultOf(function),
                    origin(function)));
        }
    }

    private TypeName resultOf(Declared function) {
        Declared holder = function.parent();
        if (function.type() == null && kotlin && !function.is(Modifier.HAS_BODY)) {
            return TypeSyntax.VOID;
        }
        boolean extension = function.parameters().stream().anyMatch(each -> each.is(Modifier.EXTENDED));
        if (function.type() == null && holder != null && !extension && givesReceiver(function.value())) {
            return TypeSyntax.applied(holder.name(), types.typeParameters(holder));
        }
        return types.of(function);
    }

    /** A builder's methods are mostly written {@code = apply { ... }}. */
    private static boolean givesReceiver(@Nullable Expr value) {
        if (value == null || value.op() == Expr.Op.THIS) {
            return value != null;
        }
        boolean isCall = value.op() == Expr.Op.CALL || value.op() == Expr.Op.REFERENCE;
        return isCall
                && value.target().op() == Expr.Op.NAME
                && List.of("apply", "also").contains(value.target().name());
    }

    /** The parameter lists that remain as those with default values are dropped, from the last on. */
    private static List<List<TypeName>> withoutDefaults(Declared function, List<TypeName> parameters) {
        List<List<TypeName>> shorter = new ArrayList<>();
        List<TypeName> left = new ArrayList<>(parameters);
        for (int index = parameters.size() - 1; index >= 0; index--) {
            if (function.parameters().get(index).is(Modifier.OPTIONAL)) {
                left.remove(index);
                shorter.add(List.copyOf(left));
            }
        }
        return shorter;
    }

    private TypeName parameter(Declared parameter) {
        TypeName type = types.of(parameter);
        return parameter.is(Modifier.REST) ? new TypeName.ArrayOf(type) : type;
    }

    private void property(Declared property, Flavor flavor, BodyBuilder body) {
        String name = property.name();
        Declared parent = property.parent();
        boolean isEntry = parent != null
                && parent.kind() == Kind.ENUM
                && property.kind() == Kind.CONSTANT
                && !says(property, "const");
        TypeName type = parent != null && isEntry ? TypeSyntax.applied(parent.name(), List.of()) : types.of(property);
        if (name.isEmpty() || access(property) == Access.PRIVATE) {
            return;
        }
        if (isField(property)) {
            body.add(new FieldStub(name, line(property), Access.PUBLIC, type));
        }
        Origin origin = origin(property);
        List<TypeName> receiver = Lists.map(property.parameters(), this::parameter);
        boolean isFlag = Accessors.hasPrefix(name, "is");
        if (!kotlin) {
            body.generate(name, flavor, List.of(), type, origin);
        }
        if (!isEntry && (kotlin || says(property, "BeanProperty"))) {
            body.generate(
                    jvmName(property, "get:", isFlag ? name : Accessors.prefixed("get", name)),
                    flavor,
                    receiver,
                    type,
                    origin);
            if (!says(property, "val")) {
                String setter = jvmName(property, "set:", Accessors.prefixed("set", isFlag ? name.substring(2) : name));
                body.generate(setter, flavor, Lists.concat(receiver, List.of(type)), TypeSyntax.VOID, origin);
            }
        }
    }

    /** @param site the annotation's use-site target, with its colon, or "" */
    private String jvmName(Declared declared, String site, String otherwise) {
        return RENAMED.matcher(head(declared))
                .results()
                .filter(match -> site.equals(Objects.requireNonNullElse(match.group(1), "")))
                .map(match -> match.group(2))
                .findFirst()
                .orElse(otherwise);
    }

    private boolean isField(Declared property) {
        return property.kind() == Kind.CONSTANT || says(property, "JvmField") || says(property, "lateinit");
    }

    private Access access(Declared declared) {
        return says(declared, "private") ? Access.PRIVATE : Access.PUBLIC;
    }

    private Origin origin(Declared declared) {
        Passage passage = file.passages().get(declared.passage());
        Declared parent = declared.parent();
        return new Origin(
                Category.of(passage), parent == null ? "" : parent.name(), passage.name(), passage.nameLine());
    }

    private int line(Declared declared) {
        return file.passages().get(declared.passage()).nameLine();
    }

    /** Whether a modifier, keyword or annotation stands before the declaration's name. */
    private boolean says(Declared declared, String word) {
        return WORDS.splitAsStream(head(declared)).anyMatch(word::equals);
    }

    private String head(Declared declared) {
        Contract contract = contractOf(declared);
        if (contract == null) {
            return "";
        }
        int name = contract.signature().indexOf(" " + declared.name());
        String before = name < 0 ? "" : contract.signature().substring(0, name);
        return String.join(" ", contract.decorators()) + " " + before;
    }

    private @Nullable Contract contractOf(Declared declared) {
        return declared.passage() < 0
                ? null
                : file.passages().get(declared.passage()).contract();
    }
}
