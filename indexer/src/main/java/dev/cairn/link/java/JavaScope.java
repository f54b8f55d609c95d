package dev.cairn.link.java;

import dev.cairn.link.java.Stubs.TypeParameterStub;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The names that are visible at some place: an immutable chain from the innermost declaration out to the file. */
final class JavaScope {
    /** What one link of the chain declares. */
    sealed interface Entry {}

    record Local(String name, JType type) implements Entry {}

    record NamedClass(ClassSymbol symbol) implements Entry {}

    record TypeVariables(List<JType.Variable> variables) implements Entry {}

    /** The members of a class, inherited ones included. */
    record ClassBody(ClassSymbol symbol) implements Entry {}

    final @Nullable JavaScope parent;

    /** Absent in a class of the JDK or a library. */
    final @Nullable SourceFile file;

    final Entry entry;

    private JavaScope(@Nullable JavaScope parent, @Nullable SourceFile file, Entry entry) {
        this.parent = parent;
        this.file = file;
        this.entry = entry;
    }

    static JavaScope root(@Nullable SourceFile file) {
        return new JavaScope(null, file, new TypeVariables(List.of()));
    }

    JavaScope with(Entry inner) {
        return new JavaScope(this, file, inner);
    }

    JavaScope withTypeParameters(List<TypeParameterStub> parameters) {
        List<JType.Variable> variables = new ArrayList<>(parameters.size());
        JavaScope inner = with(new TypeVariables(variables));
        parameters.forEach(parameter -> variables.add(new JType.Variable(parameter, inner)));
        return inner;
    }

    /** The variables that the innermost link declares. */
    List<JType.Variable> variables() {
        return entry instanceof TypeVariables declared ? declared.variables() : List.of();
    }

    /** Innermost first. */
    List<ClassSymbol> enclosingClasses() {
        List<ClassSymbol> classes = new ArrayList<>(2);
        for (JavaScope link = this; link != null; link = link.parent) {
            if (link.entry instanceof ClassBody body) {
                classes.add(body.symbol());
            }
        }
        return classes;
    }
}
