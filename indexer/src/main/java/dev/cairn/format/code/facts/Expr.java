package dev.cairn.format.code.facts;

import dev.cairn.format.code.language.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An expression or a written type, reduced to what decides which symbol it means. Compared by identity. */
public final class Expr {
    /** Ordinals are stored: add at the end. */
    public enum Op {
        UNKNOWN,
        /** A value of the built-in type {@link #name}, which may be "". */
        LITERAL,
        /** {@link #declared} itself. */
        BOUND,
        /** {@link #name}, as seen from within {@link #declared}. */
        NAME,
        MEMBER,
        CALL,
        /** A call whose arguments are not written, as a method reference is. */
        REFERENCE,
        NEW,
        /** A value of the type {@link #target}. */
        INSTANCE,
        EITHER,
        INDEX,
        GENERIC,
        ARRAY,
        /** The module {@link #name}, as seen from within {@link #declared}; "" is the file itself. */
        MODULE,
        THIS,
        SUPER,
        /** The type that the call {@link #target} expects of the argument {@link #declared}. */
        ARGUMENT,
        /** The type that {@link #declared} is to return. */
        RESULT
    }

    /** What a name is wanted for, which decides among namesakes. Ordinals are stored. */
    public enum Usage {
        VALUE,
        TYPE,
        CALLEE
    }

    private final Op op;
    private final Usage usage;
    private final String name;
    final @Nullable Expr target;
    private final List<Expr> arguments;
    final @Nullable Declared declared;

    /** Where the name is written. Only known while facts are collected. */
    int offset = -1;

    /** Whether a site already stands for this name. */
    boolean claimed;

    /** The number under which it was written, or 0. */
    int id;

    Expr(Op op, Usage usage, String name, @Nullable Expr target, List<Expr> arguments, @Nullable Declared declared) {
        this.op = op;
        this.usage = usage;
        this.name = name;
        this.target = target;
        this.arguments = arguments;
        this.declared = declared;
    }

    static Expr of(Op op, @Nullable Expr target, List<Expr> arguments) {
        return new Expr(op, Usage.VALUE, "", target, arguments, null);
    }

    static Expr of(Op op, String name, @Nullable Declared declared) {
        return new Expr(op, Usage.VALUE, name, null, List.of(), declared);
    }

    static Expr member(Expr target, String name, Usage usage) {
        return new Expr(Op.MEMBER, usage, name, target, List.of(), null);
    }

    public Op op() {
        return op;
    }

    public Usage usage() {
        return usage;
    }

    public String name() {
        return name;
    }

    public Expr target() {
        return Objects.requireNonNull(target);
    }

    public List<Expr> arguments() {
        return arguments;
    }

    public Declared declared() {
        return Objects.requireNonNull(declared);
    }

    /** Whether it names a declaration, and does not compute a value. */
    public boolean isName() {
        return op == Op.NAME || op == Op.MEMBER || op == Op.BOUND;
    }

    /** The lambdas that it may be. */
    public List<Declared> lambdas() {
        if (op == Op.EITHER) {
            List<Declared> lambdas = new ArrayList<>(arguments.get(0).lambdas());
            lambdas.addAll(arguments.get(1).lambdas());
            return lambdas;
        }
        return op == Op.BOUND && declared().kind == Kind.LAMBDA ? List.of(declared()) : List.of();
    }

    /** Without its type arguments. */
    public Expr head() {
        return op == Op.GENERIC || (op == Op.INDEX && usage == Usage.TYPE) ? target().head() : this;
    }
}
