package dev.cairn.link.java;

import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithAnnotations;
import dev.cairn.link.Lists;
import dev.cairn.link.java.SourceFile.Category;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.Origin;
import dev.cairn.link.java.Stubs.TypeParameterStub;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Adds what Lombok generates for a class. Each member stands for the field, or the class, that it is made from. */
final class LombokMembers {
    private static final String[] LOGGERS = {
        "Slf4j", "XSlf4j", "Log", "Log4j", "Log4j2", "CommonsLog", "JBossLog", "Flogger", "CustomLog"
    };

    /**
     * A field, a record's component, or a parameter that a builder fills.
     *
     * @param name without the prefix of {@code @Accessors}
     */
    record Property(
            String name,
            TypeName type,
            NodeWithAnnotations<?> declaration,
            @Nullable Origin origin) {}

    private final TypeDeclaration<?> type;
    private final BodyBuilder body;
    private final List<TypeParameterStub> variables;
    private final TypeName self;
    private final List<Property> assignable = new ArrayList<>();
    private final List<Property> required = new ArrayList<>();

    private LombokMembers(TypeDeclaration<?> type, BodyBuilder body) {
        this.type = type;
        this.body = body;
        this.variables = TypeSyntax.typeParameters(StubReader.typeParameters(type));
        this.self = TypeSyntax.applied(type.getNameAsString(), variables);
    }

    static void add(TypeDeclaration<?> type, BodyBuilder body) {
        if (type.getAnnotations().isNonEmpty()
                || type.getMembers().stream()
                        .anyMatch(member -> member.getAnnotations().isNonEmpty())) {
            new LombokMembers(type, body).addAll();
        }
    }

    private void addAll() {
        if (type instanceof RecordDeclaration record) {
            for (Parameter component : record.getParameters()) {
                assignable.add(accessors(component.getName(), TypeSyntax.of(component), component, false, true));
            }
        }
        type.getFields().forEach(field -> field.getVariables().forEach(variable -> field(field, variable)));
        constructors();
        builders();
        if (LombokAnnotation.on(type, LOGGERS).isPresent()) {
            TypeName logger = new TypeName.Fixed(new JType.External("Logger"));
            body.fields.putIfAbsent("log", new FieldStub("log", 0, Access.PRIVATE, logger));
        }
    }

    private void field(FieldDeclaration field, VariableDeclarator variable) {
        boolean isFinal = field.isFinal()
                || ((LombokAnnotation.on(type, "Value").isPresent()
                                || LombokAnnotation.on(type, "FieldDefaults").says("makeFinal"))
                        && !LombokAnnotation.on(field, "NonFinal").isPresent());
        boolean initialised = variable.getInitializer().isPresent()
                && field.getAnnotationByName("Default").isEmpty();
        Property property =
                accessors(variable.getName(), TypeSyntax.of(variable.getType()), field, field.isStatic(), isFinal);
        if (!field.isStatic() && !(isFinal && initialised)) {
            assignable.add(property);
            if (!initialised && (isFinal || field.getAnnotationByName("NonNull").isPresent())) {
                required.add(property);
            }
        }
    }

    private Property accessors(
            SimpleName written, TypeName value, NodeWithAnnotations<?> field, boolean isStatic, boolean isFinal) {
        LombokAnnotation style = LombokAnnotation.on(field, "Accessors").or(LombokAnnotation.on(type, "Accessors"));
        String prefix = style.value("prefix", "");
        String name = written.getIdentifier();
        if (!prefix.isEmpty() && name.startsWith(prefix) && name.length() > prefix.length()) {
            name = Accessors.withoutPrefix(name, prefix);
        }
        Origin origin =
                new Origin(Category.FIELD, type.getNameAsString(), written.getIdentifier(), SourceParser.line(written));
        boolean flag = value.equals(new TypeName.Fixed(JType.Primitive.BOOLEAN));
        String base = flag && Accessors.hasPrefix(name, "is") ? name.substring(2) : name;
        boolean fluent = style.says("fluent");
        Flavor flavor = isStatic ? Flavor.STATIC : Flavor.CONCRETE;
        if (generates(field, isStatic, "Getter", "Data", "Value")) {
            body.generate(
                    fluent ? name : Accessors.prefixed(flag ? "is" : "get", base), flavor, List.of(), value, origin);
        }
        if (!isFinal && generates(field, isStatic, "Setter", "Data")) {
            // A lombok.config may chain all setters, and no code that compiles uses the result of one that is not.
            body.generate(fluent ? name : Accessors.prefixed("set", base), flavor, List.of(value), self, origin);
        }
        if (generates(field, isStatic, "With", "Wither")) {
            body.generate(Accessors.prefixed("with", base), flavor, List.of(value), self, origin);
        }
        return new Property(name, value, field, origin);
    }

    private boolean generates(NodeWithAnnotations<?> field, boolean isStatic, String own, String... implying) {
        LombokAnnotation onField = LombokAnnotation.on(field, own);
        return isStatic
                ? onField.generates()
                : onField.or(LombokAnnotation.on(type, own))
                        .or(LombokAnnotation.on(type, implying))
                        .generates();
    }

    private void constructors() {
        LombokAnnotation none = LombokAnnotation.on(type, "NoArgsConstructor");
        LombokAnnotation some = LombokAnnotation.on(type, "RequiredArgsConstructor");
        LombokAnnotation all = LombokAnnotation.on(type, "AllArgsConstructor");
        if (!none.or(some).or(all).isPresent() && type.getConstructors().isEmpty()) {
            all = LombokAnnotation.on(type, "Value", "Builder");
            some = LombokAnnotation.on(type, "Data");
        }
        constructor(none, List.of());
        constructor(some, required);
        constructor(all, assignable);
    }

    private void constructor(LombokAnnotation annotation, List<Property> properties) {
        if (annotation.isPresent()) {
            List<TypeName> parameters = Lists.map(properties, Property::type);
            body.generateConstructor(parameters);
            String factory = annotation.value("staticName", annotation.value("staticConstructor", ""));
            if (!factory.isEmpty()) {
                body.add(new MethodStub(
                        factory, 0, Access.PUBLIC, Flavor.STATIC, variables, parameters, false, self, classOrigin()));
            }
        }
    }

    private void builders() {
        LombokAnnotation onType = LombokAnnotation.on(type, "Builder", "SuperBuilder");
        if (onType.isPresent()) {
            new LombokBuilder(onType, type, variables, self, classOrigin()).addTo(body, assignable);
        }
        for (CallableDeclaration<?> callable :
                Lists.<CallableDeclaration<?>>concat(type.getConstructors(), type.getMethods())) {
            LombokAnnotation annotation = LombokAnnotation.on(callable, "Builder");
            if (annotation.isPresent()) {
                boolean isMethod = callable.isMethodDeclaration();
                new LombokBuilder(
                                annotation,
                                type,
                                isMethod ? TypeSyntax.typeParameters(callable.getTypeParameters()) : variables,
                                isMethod
                                        ? TypeSyntax.of(
                                                callable.asMethodDeclaration().getType())
                                        : self,
                                origin(Category.CALLABLE, callable.getName()))
                        .addTo(body, Lists.map(callable.getParameters(), this::parameter));
            }
        }
        if (LombokAnnotation.on(type, "FieldNameConstants").isPresent()) {
            fieldNames();
        }
    }

    /** A builder's parameter stands for the field of its name. */
    private Property parameter(Parameter parameter) {
        FieldStub field = body.fields.get(parameter.getNameAsString());
        Origin origin =
                field == null ? null : new Origin(Category.FIELD, type.getNameAsString(), field.name(), field.line());
        return new Property(parameter.getNameAsString(), TypeSyntax.of(parameter), parameter, origin);
    }

    /** Each constant has its field's name and line, and so its passage. */
    private void fieldNames() {
        BodyBuilder names = new BodyBuilder();
        TypeName text = new TypeName.Loaded(String.class, List.of());
        body.fields
                .values()
                .forEach(field -> names.add(new FieldStub(field.name(), field.line(), Access.PUBLIC, text)));
        if (body.types.stream().noneMatch(written -> written.name().equals("Fields"))) {
            body.types.add(new TypeStub("Fields", 0, Access.PUBLIC, false, List.of(), List.of(), names.build()));
        }
    }

    private Origin classOrigin() {
        return origin(Category.TYPE, type.getName());
    }

    private Origin origin(Category category, SimpleName name) {
        return new Origin(category, type.getNameAsString(), name.getIdentifier(), SourceParser.line(name));
    }
}
