package dev.cairn.format.code.facts;

import dev.cairn.format.code.language.Kind;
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
        /** What the call {@link #target} expects of the argument at the index that {@link #name} spells. */
        ARGUMENT,
        /** The type that {@link #declared} is to return. */
        RESULT,
        /** Like {@link #NEW}, but no call unless a constructor is declared. */
        INITIALISE,
        /** The argument {@link #target}, for the parameter {@link #name}; "" is the last one. */
        NAMED,
        /** What the argument {@link #name} of the call {@link #target} sets. */
        KEYWORD,
        /** What the key {@link #name} sets in a literal like {@link #target}. Its argument is the key as a value. */
        KEY,
        /** The type of the value {@link #target}. */
        TYPE_OF,
        /** A collection of values like its arguments. */
        LIST,
        TUPLE,
        /** The part of {@link #target} at the index that {@link #name} spells. Its argument is the variant matched. */
        POSITION,
        /** What a loop over {@link #target} gives. */
        EACH,
        /** What a framework passes for a parameter of this {@link #name}, as seen from within {@link #declared}. */
        INJECTED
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

    static Expr of(Op op, String name, Expr target, List<Expr> arguments) {
        return new Expr(op, Usage.VALUE, name, target, arguments, null);
    }

    static Expr instance(Expr type) {
        return of(Op.INSTANCE, type, List.of());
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

    /** Of an {@link Op#ARGUMENT} or a {@link Op#POSITION}. */
    public int index() {
        return Integer.parseInt(name);
    }

    public boolean isCall() {
        return op == Op.CALL || op == Op.REFERENCE || op == Op.NEW || op == Op.INITIALISE;
    }

    /** Whether it is a lambda, or an argument that is one. */
    public boolean isLambda() {
        return op == Op.NAMED ? target().isLambda() : op == Op.BOUND && declared().kind == Kind.LAMBDA;
    }

    /** Those written in a call. */
    public List<Expr> typeArguments() {
        return target().op == Op.GENERIC ? target().arguments : List.of();
    }

    /** Without its type arguments. */
    public Expr head() {
        return op == Op.GENERIC || (op == Op.INDEX && usage == Usage.TYPE) ? target().head() : this;
    }
}
