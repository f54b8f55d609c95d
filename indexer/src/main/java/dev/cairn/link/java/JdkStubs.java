package dev.cairn.link.java;

import dev.cairn.link.Lists;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.Body;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import dev.cairn.link.java.Stubs.TypeStub;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.lang.reflect.WildcardType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stubs of the running JDK's classes, read by reflection. No class is initialised. Thread-safe. */
final class JdkStubs {
    private static final Set<String> PACKAGES = ModuleLayer.boot().modules().stream()
            .flatMap(module -> module.getPackages().stream().filter(module::isExported))
            .collect(Collectors.toUnmodifiableSet());

    private static final ClassValue<TypeStub> STUBS = new ClassValue<>() {
        @Override
        protected TypeStub computeValue(Class<?> type) {
            return read(type);
        }
    };

    private JdkStubs() {}

    /** A public top-level class. Cairn's own libraries are not visible to the platform loader. */
    static @Nullable Class<?> find(String packageName, String name) {
        if (!PACKAGES.contains(packageName)) {
            return null;
        }
        try {
            Class<?> type = Class.forName(packageName + "." + name, false, ClassLoader.getPlatformClassLoader());
            return Modifier.isPublic(type.getModifiers()) ? type : null;
        } catch (ClassNotFoundException | LinkageError e) {
            return null;
        }
    }

    static TypeStub of(Class<?> type) {
        return STUBS.get(type);
    }

    private static TypeStub read(Class<?> type) {
        List<TypeName> supertypes = new ArrayList<>(names(type.getGenericInterfaces()));
        if (type.getGenericSuperclass() != null) {
            supertypes.add(0, name(type.getGenericSuperclass()));
        }
        return new TypeStub(
                type.getSimpleName(),
                0,
                Access.PUBLIC,
                type.isInterface(),
                typeParameters(type.getTypeParameters()),
                List.copyOf(supertypes),
                body(type));
    }

    private static Body body(Class<?> type) {
        Map<String, FieldStub> fields = Stream.of(type.getDeclaredFields())
                .filter(JdkStubs::isVisible)
                .collect(Collectors.toUnmodifiableMap(Field::getName, JdkStubs::field));
        // Reflection promises no order, and ties between overloads must fall the same way in every run.
        Map<String, List<MethodStub>> methods = Stream.<Executable>concat(
                        Stream.of(type.getDeclaredMethods()), Stream.of(type.getDeclaredConstructors()))
                .filter(JdkStubs::isVisible)
                .sorted(Comparator.comparing(Executable::getName)
                        .thenComparing(method -> Arrays.toString(method.getParameterTypes())))
                .map(JdkStubs::method)
                .collect(Collectors.groupingBy(MethodStub::name));
        List<TypeStub> types = Stream.of(type.getDeclaredClasses())
                .filter(member -> isVisible(member.getModifiers()))
                .map(JdkStubs::of)
                .toList();
        return new Body(fields, Map.copyOf(methods), types);
    }

    private static boolean isVisible(Member member) {
        return !member.isSynthetic() && isVisible(member.getModifiers());
    }

    private static boolean isVisible(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    private static Access access(Member member) {
        return Modifier.isPublic(member.getModifiers()) ? Access.PUBLIC : Access.PROTECTED;
    }

    private static FieldStub field(Field field) {
        return new FieldStub(field.getName(), 0, access(field), name(field.getGenericType()));
    }

    private static MethodStub method(Executable executable) {
        Flavor instanceFlavor = Modifier.isAbstract(executable.getModifiers()) ? Flavor.ABSTRACT : Flavor.CONCRETE;
        return new MethodStub(
                executable instanceof Method ? executable.getName() : Stubs.CONSTRUCTOR,
                0,
                access(executable),
                Modifier.isStatic(executable.getModifiers()) ? Flavor.STATIC : instanceFlavor,
                typeParameters(executable.getTypeParameters()),
                names(executable.getGenericParameterTypes()),
                executable.isVarArgs(),
                executable instanceof Method method ? name(method.getGenericReturnType()) : TypeSyntax.VOID);
    }

    private static List<TypeParameterStub> typeParameters(TypeVariable<?>[] variables) {
        return Lists.map(
                Arrays.asList(variables),
                variable -> new TypeParameterStub(
                        variable.getName(),
                        variable.getBounds()[0].equals(Object.class) ? List.of() : names(variable.getBounds())));
    }

    private static List<TypeName> names(Type[] types) {
        return Lists.map(Arrays.asList(types), JdkStubs::name);
    }

    private static TypeName name(Type type) {
        if (type instanceof Class<?> plain) {
            if (plain.isPrimitive()) {
                return new TypeName.Fixed(
                        JType.Primitive.valueOf(plain.getName().toUpperCase(Locale.ROOT)));
            }
            return plain.isArray()
                    ? new TypeName.ArrayOf(name(plain.getComponentType()))
                    : new TypeName.Loaded(plain, List.of());
        }
        if (type instanceof ParameterizedType generic) {
            return new TypeName.Loaded((Class<?>) generic.getRawType(), names(generic.getActualTypeArguments()));
        }
        if (type instanceof GenericArrayType array) {
            return new TypeName.ArrayOf(name(array.getGenericComponentType()));
        }
        if (type instanceof WildcardType wildcard) {
            if (wildcard.getLowerBounds().length > 0) {
                return new TypeName.Bounded(name(wildcard.getLowerBounds()[0]), false);
            }
            Type bound = wildcard.getUpperBounds()[0];
            return bound.equals(Object.class) ? TypeSyntax.ANY : new TypeName.Bounded(name(bound), true);
        }
        return new TypeName.Named(List.of(type.getTypeName()), List.of());
    }
}
