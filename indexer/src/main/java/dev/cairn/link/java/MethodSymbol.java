package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.JType.Special;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import java.util.List;
import java.util.Map;

/** A method or constructor with its types resolved, perhaps as a member of some parameterised type. */
record MethodSymbol(
        ClassSymbol owner, MethodStub stub, List<JType.Variable> variables, List<JType> parameters, JType result) {
    boolean isStatic() {
        return stub.flavor() == Flavor.STATIC;
    }

    boolean takes(int arguments) {
        return stub.varargs() ? arguments >= parameters.size() - 1 : arguments == parameters.size();
    }

    /** The type that an argument must have; with {@code spread}, the last parameter takes single elements. */
    JType parameter(int index, boolean spread) {
        int last = parameters.size() - 1;
        if (spread && index >= last && parameters.get(last) instanceof JType.Array array) {
            return array.element();
        }
        return index <= last ? parameters.get(index) : Special.UNKNOWN;
    }

    MethodSymbol substitute(Map<JType.Variable, JType> values) {
        if (values.isEmpty()) {
            return this;
        }
        return new MethodSymbol(
                owner,
                stub,
                variables,
                Lists.map(parameters, parameter -> parameter.substitute(values::get)),
                result.substitute(values::get));
    }
}
