package dev.cairn.link.java;

import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.Body;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.Origin;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of a class, while its stub is made. */
final class BodyBuilder {
    final Map<String, FieldStub> fields = new HashMap<>();
    final List<TypeStub> types = new ArrayList<>();
    private final Map<String, List<MethodStub>> methods = new HashMap<>();

    BodyBuilder() {}

    BodyBuilder(Body written) {
        fields.putAll(written.fields());
        types.addAll(written.types());
        written.methods().forEach((name, overloads) -> methods.put(name, new ArrayList<>(overloads)));
    }

    void add(FieldStub field) {
        fields.put(field.name(), field);
    }

    void add(MethodStub method) {
        methods.computeIfAbsent(method.name(), name -> new ArrayList<>(1)).add(method);
    }

    /** Adds a method that is not written out, unless one of that name and arity is. */
    void generate(String name, Flavor flavor, List<TypeName> parameters, TypeName result, @Nullable Origin origin) {
        if (methods.getOrDefault(name, List.of()).stream()
                .noneMatch(method -> method.line() > 0 && method.parameters().size() == parameters.size())) {
            add(new MethodStub(name, 0, Access.PUBLIC, flavor, List.of(), parameters, false, result, origin));
        }
    }

    /** Adds a constructor that is not written out. One that is, with the same parameters, hides it. */
    void generateConstructor(List<TypeName> parameters) {
        add(new MethodStub(
                Stubs.CONSTRUCTOR, 0, Access.PUBLIC, Flavor.CONCRETE, List.of(), parameters, false, TypeSyntax.VOID));
    }

    /** Adds an enum's two static methods, and returns its implicit superclass. */
    TypeName generateEnum(TypeName self) {
        generate("values", Flavor.STATIC, List.of(), new TypeName.ArrayOf(self), null);
        List<TypeName> text = List.of(new TypeName.Loaded(String.class, List.of()));
        add(new MethodStub("valueOf", 0, Access.PUBLIC, Flavor.STATIC, List.of(), text, false, self));
        return new TypeName.Named(List.of("java", "lang", "Enum"), List.of(self));
    }

    Body build() {
        return new Body(Map.copyOf(fields), Map.copyOf(methods), List.copyOf(types));
    }
}
