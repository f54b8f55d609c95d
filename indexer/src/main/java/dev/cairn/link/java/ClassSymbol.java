package dev.cairn.link.java;

import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A class in its place. It is equal to itself alone; {@link #id} also unites copies of it in several modules. */
final class ClassSymbol {
    final TypeStub stub;

    /** The qualified name; for a local or anonymous class, something unique. */
    final String id;

    /** Where its supertypes and bounds are resolved. */
    final JavaScope header;

    final JavaScope body;

    /** Its stub is one of {@link LibraryStubs}, and so lists only some of its members. */
    final boolean isOfLibrary;

    private final Map<String, ClassSymbol> memberTypes = new LinkedHashMap<>();

    ClassSymbol(TypeStub stub, String id, JavaScope outer) {
        this.isOfLibrary = outer.file == null && stub.line() > 0;
        this.stub = stub;
        this.id = id;
        this.header = outer.with(new JavaScope.NamedClass(this)).withTypeParameters(stub.typeParameters());
        this.body = header.with(new JavaScope.ClassBody(this));
        for (TypeStub member : stub.body().types()) {
            memberTypes.put(member.name(), new ClassSymbol(member, id + "." + member.name(), body));
        }
    }

    @Nullable
    SourceFile file() {
        return header.file;
    }

    List<JType.Variable> variables() {
        return header.variables();
    }

    @Nullable
    ClassSymbol declaredType(String name) {
        return memberTypes.get(name);
    }

    /** Itself and all the classes within it. */
    Stream<ClassSymbol> withMemberTypes() {
        return Stream.concat(Stream.of(this), memberTypes.values().stream().flatMap(ClassSymbol::withMemberTypes));
    }

    /** The type of {@code this}. */
    JType.Declared self() {
        return new JType.Declared(this, List.copyOf(variables()));
    }

    JType.Declared raw() {
        return new JType.Declared(this, List.of());
    }

    boolean isObject() {
        return id.equals("java.lang.Object");
    }

    /** Whether code in a scope may use a member of this class that has the given access. */
    boolean isAccessible(Access access, JavaScope user) {
        SourceFile own = file();
        boolean samePackage =
                own != null && user.file != null && own.stub.packageName().equals(user.file.stub.packageName());
        return switch (access) {
            case PUBLIC, PROTECTED -> true;
            case PACKAGE -> samePackage;
            case PRIVATE -> Objects.equals(own, user.file);
        };
    }
}
