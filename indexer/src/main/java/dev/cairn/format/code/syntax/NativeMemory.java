package dev.cairn.format.code.syntax;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;

/** Reads memory that tree-sitter owns. Java 17 has no supported means to, so this borrows the JDK's own. */
final class NativeMemory {
    private static final MethodHandle GET_SHORT = reader("getShort", short.class);
    private static final MethodHandle GET_INT = reader("getInt", int.class);
    private static final MethodHandle GET_LONG = reader("getLong", long.class);

    private NativeMemory() {}

    static int unsignedShortAt(long address) {
        try {
            return Short.toUnsignedInt((short) GET_SHORT.invokeExact(address));
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    static int intAt(long address) {
        try {
            return (int) GET_INT.invokeExact(address);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    static long longAt(long address) {
        try {
            return (long) GET_LONG.invokeExact(address);
        } catch (Throwable e) {
            throw new IllegalStateException(e);
        }
    }

    /** An address that one of the binding's objects keeps in a private field. */
    static <T> long pointer(Class<T> type, T wrapper, String field) {
        try {
            Field pointer = type.getDeclaredField(field);
            pointer.setAccessible(true);
            return pointer.getLong(wrapper);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("The tree-sitter binding is not the version that Cairn was built with", e);
        }
    }

    private static MethodHandle reader(String name, Class<?> result) {
        try {
            Class<?> unsafe = Class.forName("sun.misc.Unsafe");
            Field instance = unsafe.getDeclaredField("theUnsafe");
            instance.setAccessible(true);
            return MethodHandles.lookup()
                    .findVirtual(unsafe, name, MethodType.methodType(result, long.class))
                    .bindTo(instance.get(null));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("This Java runtime lacks the module jdk.unsupported", e);
        }
    }
}
