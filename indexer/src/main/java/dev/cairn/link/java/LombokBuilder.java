package dev.cairn.link.java;

import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import dev.cairn.link.Lists;
import dev.cairn.link.java.LombokMembers.Property;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.Origin;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * The class that {@code @Builder} or {@code @SuperBuilder} generates, or completes where part of it is written.
 *
 * @param maker the class, constructor or method that {@code build()} calls
 */
record LombokBuilder(
        LombokAnnotation annotation,
        TypeDeclaration<?> owner,
        List<TypeParameterStub> variables,
        TypeName built,
        Origin maker) {
    /** Each plural ending and its singular, the most special first. */
    private static final List<List<String>> ENDINGS = List.of(
            List.of("hildren", "hild"),
            List.of("eople", "erson"),
            List.of("ndices", "ndex"),
            List.of("ovies", "ovie"),
            List.of("ies", "y"),
            List.of("sses", "ss"),
            List.of("tatuses", "tatus"),
            List.of("liases", "lias"),
            List.of("aches", "ache"),
            List.of("ches", "ch"),
            List.of("shes", "sh"),
            List.of("xes", "x"),
            List.of("s", ""));

    private static final Set<String> MAPS = Set.of("Map", "SortedMap", "NavigableMap", "ImmutableMap");

    void addTo(BodyBuilder body, List<Property> properties) {
        String product = built instanceof TypeName.Named named ? named.lastPart() : "Void";
        String name = annotation.value("builderClassName", product + "Builder");
        TypeStub written = Lists.firstOf(body.types, type -> type.name().equals(name) ? type : null);
        boolean inherits = LombokAnnotation.on(owner, "SuperBuilder").isPresent();
        List<TypeParameterStub> own = inherits ? withSelfTypes(name) : variables;
        if (written != null && written.typeParameters().size() == own.size()) {
            own = written.typeParameters();
        }
        TypeName self = inherits ? variable(own, 1) : TypeSyntax.applied(name, own);
        TypeName result = inherits ? variable(own, 2) : built;
        BodyBuilder members = written == null ? new BodyBuilder() : new BodyBuilder(written.body());
        properties.forEach(property -> addSetters(property, self, members));
        members.generate(annotation.value("buildMethodName", "build"), Flavor.CONCRETE, List.of(), result, maker);
        List<TypeName> parents =
                inherits ? Lists.map(StubReader.extended(owner), parent -> builderOf(parent, result, self)) : List.of();
        body.types.remove(written);
        body.types.add(new TypeStub(
                name,
                written == null ? 0 : written.line(),
                Access.PUBLIC,
                false,
                own,
                written == null ? parents : written.supertypes(),
                members.build()));

        // In a raw builder the two variables are their bounds, which are this class and its builder.
        TypeName started = TypeSyntax.applied(name, inherits ? List.of() : variables);
        String start = annotation.value("builderMethodName", "builder");
        body.add(new MethodStub(start, 0, Access.PUBLIC, Flavor.STATIC, variables, List.of(), false, started));
        if (annotation.says("toBuilder")) {
            body.generate("toBuilder", Flavor.CONCRETE, List.of(), started, null);
        }
    }

    private List<TypeParameterStub> withSelfTypes(String name) {
        return Lists.concat(
                variables,
                List.of(
                        new TypeParameterStub("$Built", List.of(built)),
                        new TypeParameterStub("$Builder", List.of(TypeSyntax.applied(name, List.of())))));
    }

    private static TypeName variable(List<TypeParameterStub> variables, int fromEnd) {
        return TypeSyntax.applied(variables.get(variables.size() - fromEnd).name(), List.of());
    }

    private static TypeName builderOf(ClassOrInterfaceType parent, TypeName result, TypeName self) {
        return new TypeName.Named(
                Lists.concat(TypeSyntax.parts(parent), List.of(parent.getNameAsString() + "Builder")),
                Lists.concat(parent.getTypeArguments().map(TypeSyntax::all).orElse(List.of()), List.of(result, self)));
    }

    private void addSetters(Property property, TypeName self, BodyBuilder members) {
        String prefix = annotation.value("setterPrefix", "");
        LombokAnnotation singular = LombokAnnotation.on(property.declaration(), "Singular");
        String name = property.name();
        Origin origin = property.origin();
        TypeName whole = singular.isPresent() ? TypeSyntax.UNKNOWN : property.type();
        members.generate(Accessors.prefixed(prefix, name), Flavor.CONCRETE, List.of(whole), self, origin);
        if (singular.isPresent() && property.type() instanceof TypeName.Named collection) {
            List<TypeName> parts = collection.arguments().isEmpty()
                    ? Collections.nCopies(MAPS.contains(collection.lastPart()) ? 2 : 1, TypeSyntax.UNKNOWN)
                    : collection.arguments();
            String one = Accessors.prefixed(prefix, singular.value("value", singularOf(name)));
            members.generate(one, Flavor.CONCRETE, parts, self, origin);
            members.generate(Accessors.prefixed("clear", name), Flavor.CONCRETE, List.of(), self, origin);
        }
    }

    private static String singularOf(String plural) {
        for (List<String> ending : ENDINGS) {
            if (plural.endsWith(ending.get(0))
                    && plural.length() > ending.get(0).length()) {
                return plural.substring(0, plural.length() - ending.get(0).length()) + ending.get(1);
            }
        }
        return plural;
    }
}
