package dev.cairn.link.framework.jvm;

import com.google.common.base.Ascii;
import com.google.common.collect.Iterables;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoint.Terms;
import dev.cairn.catalog.Endpoint.Trait;
import dev.cairn.core.TestPaths;
import dev.cairn.format.code.language.Kind;
import dev.cairn.link.Lists;
import dev.cairn.link.framework.Findings;
import dev.cairn.link.framework.Framework;
import dev.cairn.link.framework.code.Code;
import dev.cairn.link.framework.code.SourceFile;
import dev.cairn.link.framework.code.Symbol;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The beans that a Spring application declares. {@link Injections} finds those that it asks for. */
final class Beans implements Framework {
    private static final Set<String> COMPONENTS = Set.of(
            "Component",
            "Service",
            "Repository",
            "Controller",
            "RestController",
            "ControllerAdvice",
            "RestControllerAdvice",
            "Configuration",
            "AutoConfiguration",
            "TestConfiguration",
            "SpringBootApplication");
    private static final Set<String> OTHERS = Set.of("Bean", "FeignClient", "ConfigurationProperties");
    private static final Pattern REPOSITORY = Pattern.compile("\\w*Repository");

    @Override
    public boolean isUsedIn(SourceFile file) {
        return file.imports("org.springframework.data")
                || (file.imports("org.springframework") && (Types.hasAnnotatedClass(file) || file.uses(OTHERS)))
                || file.imports("org.apache.ibatis.annotations.Mapper");
    }

    @Override
    public void read(SourceFile file, Findings findings) {
        for (Symbol symbol : file.symbols()) {
            Code factory = Types.isMethod(symbol) ? symbol.annotation("Bean") : null;
            if (factory != null) {
                provide(symbol, madeBy(symbol), namesOf(symbol, factory), findings);
            } else if (symbol.kind().isType()) {
                readType(symbol, findings);
            }
        }
    }

    static boolean isComponent(Symbol type) {
        return Annotations.find(type, COMPONENTS) != null && Types.isConcrete(type);
    }

    /** The key that a written type is asked for by. */
    static String keyOf(Code written) {
        Symbol type = Types.named(written);
        List<Code> arguments = written.typeArguments();
        boolean raw = arguments.stream().anyMatch(Types::isOpen) || (type != null && Types.isConcrete(type));
        return rawKeyOf(written) + (raw || arguments.isEmpty() ? "" : Lists.map(arguments, Code::name));
    }

    /** The {@code @Bean} method of the same file that a parameter or a field gets. */
    static @Nullable Symbol declaredFor(Symbol variable) {
        Code type = variable.kind().isVariable() ? variable.type() : null;
        if (type == null || type.name().equals("String")) {
            return null;
        }
        String qualifier = Injections.qualifierOf(variable);
        String wanted = qualifier.isEmpty() ? variable.name() : qualifier;
        List<Symbol> fitting = new ArrayList<>();
        for (Symbol method : Lists.filter(variable.file().symbols(), Types::isMethod)) {
            Code factory = method.annotation("Bean");
            if (factory != null && namesOf(method, factory).contains(wanted)) {
                return method;
            }
            if (factory != null && madeBy(method).contains(rawKeyOf(type))) {
                fitting.add(method);
            }
        }
        return fitting.size() == 1 && qualifier.isEmpty() ? fitting.get(0) : null;
    }

    private static void readType(Symbol type, Findings findings) {
        Code component = isComponent(type) ? Annotations.find(type, COMPONENTS) : null;
        String name = Annotations.text(type.file(), component, "value");
        List<String> names = List.of(name.isEmpty() ? defaultName(type.name()) : name);
        if (component != null
                || type.annotation("ConfigurationProperties") != null
                || InterfaceClients.feign(type) != null) {
            provide(type, keysOf(type), names, findings);
        } else if (isRepository(type)) {
            provide(type, Set.of(key(type.id())), names, findings);
        }
        if (type.annotation("SpringBootApplication") != null
                && !TestPaths.isTest(type.file().path())) {
            String module = Modules.of(type.file());
            for (String part : Modules.includedIn(type.file().sources().project(), module)) {
                findings.add(new Terms(Endpoint.Role.INCLUDE, part, "", module), type.line(), type.target(), null);
            }
        }
    }

    /** Spring Data and MyBatis make the class. */
    private static boolean isRepository(Symbol type) {
        return type.kind() == Kind.INTERFACE
                && type.annotation("NoRepositoryBean") == null
                && ((type.annotation("Mapper") != null && type.file().imports("org.apache.ibatis"))
                        || Types.librarySupertypes(type).stream().anyMatch(REPOSITORY.asMatchPredicate()));
    }

    private static void provide(Symbol provider, Set<String> keys, List<String> names, Findings findings) {
        // A Feign client is primary, so that its fallback is not taken. A test's bean is there for some tests only.
        boolean primary = (provider.annotation("Primary") != null || InterfaceClients.feign(provider) != null)
                && !TestPaths.isTest(provider.file().path());
        String qualifier = Injections.qualifierOf(provider);
        String module = Modules.of(provider.file());
        for (String name : qualifier.isEmpty() ? names : Lists.concat(names, List.of(qualifier))) {
            for (String key : keys) {
                Terms terms =
                        new Terms(Endpoint.Role.PROVIDE, key, name, module, primary ? Trait.PREFERRED : Trait.NONE);
                findings.add(terms, provider.line(), provider.target(), null);
            }
        }
    }

    private static List<String> namesOf(Symbol method, Code factory) {
        List<String> names = Annotations.texts(method.file(), factory, "value", "name");
        return names.isEmpty() ? List.of(method.name()) : names;
    }

    /** The keys of what a {@code @Bean} method returns. Kotlin need not write the type. */
    private static Set<String> madeBy(Symbol method) {
        Code written = method.type() != null ? method.type() : Iterables.getFirst(method.results(), null);
        if (written == null) {
            return Set.of();
        }
        Symbol type = method.type() == null ? written.type() : Types.named(written);
        Set<String> keys = new LinkedHashSet<>(type == null ? Set.of() : keysOf(type));
        if (method.type() != null || written.name().matches("[A-Z]\\w*")) {
            keys.addAll(List.of(rawKeyOf(written), keyOf(written)));
        }
        return keys;
    }

    private static Set<String> keysOf(Symbol type) {
        Set<String> keys = new LinkedHashSet<>();
        for (Symbol each : type.lineage()) {
            keys.add(key(each.id()));
            each.supertypes().forEach(written -> keys.addAll(List.of(rawKeyOf(written), keyOf(written))));
        }
        return keys;
    }

    private static String rawKeyOf(Code written) {
        Symbol type = Types.named(written);
        Code outer = written.receiver();
        boolean nested = outer != null && outer.name().matches("[A-Z]\\w*");
        return key(
                type != null
                        ? type.id()
                        : outer != null && nested ? outer.name() + "." + written.name() : written.name());
    }

    private static String key(String type) {
        return "bean:" + type;
    }

    /** A name that starts with two capitals keeps them. */
    private static String defaultName(String type) {
        return type.length() > 1 && Character.isUpperCase(type.charAt(1))
                ? type
                : Ascii.toLowerCase(type.substring(0, 1)) + type.substring(1);
    }
}
