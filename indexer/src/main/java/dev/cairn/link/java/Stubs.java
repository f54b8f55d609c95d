package dev.cairn.link.java;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What other files can see of a file or a JDK class. Lines are those of names; 0 marks what has no source. */
final class Stubs {
    /** The name under which constructors are listed among methods. */
    static final String CONSTRUCTOR = "<init>";

    private Stubs() {}

    enum Access {
        PRIVATE,
        PACKAGE,
        PROTECTED,
        PUBLIC
    }

    record FileStub(String packageName, List<ImportStub> imports, List<TypeStub> types) {
        static final FileStub EMPTY = new FileStub("", List.of(), List.of());
    }

    record ImportStub(List<String> parts, boolean isStatic, boolean onDemand) {
        String lastPart() {
            return parts.get(parts.size() - 1);
        }

        /** The package or class that things are imported from. */
        List<String> container() {
            return onDemand ? parts : parts.subList(0, parts.size() - 1);
        }
    }

    record TypeStub(
            String name,
            int line,
            Access access,
            boolean isInterface,
            List<TypeParameterStub> typeParameters,
            List<TypeName> supertypes,
            Body body) {}

    record Body(Map<String, FieldStub> fields, Map<String, List<MethodStub>> methods, List<TypeStub> types) {}

    record TypeParameterStub(String name, List<TypeName> bounds) {}

    record FieldStub(String name, int line, Access access, TypeName type) {}

    /** The declaration that a method stands for, if it is not written out as a method in Java. */
    record Origin(SourceFile.Category category, String owner, String name, int line) {}

    /** The last parameter of a variable-arity method is an array. */
    record MethodStub(
            String name,
            int line,
            Access access,
            Flavor flavor,
            List<TypeParameterStub> typeParameters,
            List<TypeName> parameters,
            boolean varargs,
            TypeName result,
            @Nullable Origin origin) {
        MethodStub(
                String name,
                int line,
                Access access,
                Flavor flavor,
                List<TypeParameterStub> typeParameters,
                List<TypeName> parameters,
                boolean varargs,
                TypeName result) {
            this(name, line, access, flavor, typeParameters, parameters, varargs, result, null);
        }
    }

    enum Flavor {
        STATIC,
        ABSTRACT,
        CONCRETE
    }
}
