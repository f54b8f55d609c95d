package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.ImportDeclaration;
import com.github.javaparser.ast.PackageDeclaration;
import com.github.javaparser.ast.body.AnnotationMemberDeclaration;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.CallableDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.body.EnumDeclaration;
import com.github.javaparser.ast.body.FieldDeclaration;
import com.github.javaparser.ast.body.MethodDeclaration;
import com.github.javaparser.ast.body.Parameter;
import com.github.javaparser.ast.body.RecordDeclaration;
import com.github.javaparser.ast.body.TypeDeclaration;
import com.github.javaparser.ast.body.VariableDeclarator;
import com.github.javaparser.ast.expr.SimpleName;
import com.github.javaparser.ast.nodeTypes.NodeWithImplements;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import com.github.javaparser.ast.nodeTypes.NodeWithTypeParameters;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.github.javaparser.ast.type.TypeParameter;
import dev.cairn.link.Lists;
import dev.cairn.link.java.Stubs.Access;
import dev.cairn.link.java.Stubs.FieldStub;
import dev.cairn.link.java.Stubs.FileStub;
import dev.cairn.link.java.Stubs.Flavor;
import dev.cairn.link.java.Stubs.ImportStub;
import dev.cairn.link.java.Stubs.MethodStub;
import dev.cairn.link.java.Stubs.Origin;
import dev.cairn.link.java.Stubs.TypeStub;
import java.util.ArrayList;
import java.util.List;

/** Reads the stub of a type from its syntax tree, with the members that the language and Lombok add. */
final class StubReader {
    private final boolean inInterface;
    private final BodyBuilder body = new BodyBuilder();

    private StubReader(boolean inInterface) {
        this.inInterface = inInterface;
    }

    static FileStub file(CompilationUnit unit) {
        return new FileStub(
                unit.getPackageDeclaration()
                        .map(PackageDeclaration::getNameAsString)
                        .orElse(""),
                Lists.map(unit.getImports(), StubReader::imported),
                Lists.map(unit.getTypes(), StubReader::type));
    }

    static ImportStub imported(ImportDeclaration declaration) {
        return new ImportStub(
                TypeSyntax.parts(declaration.getName()), declaration.isStatic(), declaration.isAsterisk());
    }

    static TypeStub type(TypeDeclaration<?> declaration) {
        return new StubReader(false).memberType(declaration);
    }

    static TypeStub anonymous(JType supertype, List<BodyDeclaration<?>> members) {
        StubReader reader = new StubReader(false);
        members.forEach(reader::member);
        return new TypeStub(
                "", 0, Access.PRIVATE, false, List.of(), List.of(new TypeName.Fixed(supertype)), reader.body.build());
    }

    static List<ClassOrInterfaceType> extended(TypeDeclaration<?> declaration) {
        return declaration instanceof ClassOrInterfaceDeclaration type ? type.getExtendedTypes() : List.of();
    }

    static List<ClassOrInterfaceType> implemented(TypeDeclaration<?> declaration) {
        return declaration instanceof NodeWithImplements<?> type ? type.getImplementedTypes() : List.of();
    }

    static List<TypeParameter> typeParameters(TypeDeclaration<?> declaration) {
        return declaration instanceof NodeWithTypeParameters<?> type ? type.getTypeParameters() : List.of();
    }

    private TypeStub memberType(TypeDeclaration<?> declaration) {
        boolean isInterface = declaration.isAnnotationDeclaration()
                || (declaration instanceof ClassOrInterfaceDeclaration type && type.isInterface());
        StubReader reader = new StubReader(isInterface);
        declaration.getMembers().forEach(reader::member);
        List<TypeName> supertypes = new ArrayList<>(TypeSyntax.all(extended(declaration)));
        if (declaration instanceof EnumDeclaration enumeration) {
            supertypes.add(reader.enumMembers(enumeration));
        } else if (declaration instanceof RecordDeclaration record) {
            reader.recordMembers(record);
        }
        LombokMembers.add(declaration, reader.body);
        supertypes.addAll(TypeSyntax.all(implemented(declaration)));
        return new TypeStub(
                declaration.getNameAsString(),
                SourceParser.line(declaration.getName()),
                access(declaration),
                isInterface,
                TypeSyntax.typeParameters(typeParameters(declaration)),
                List.copyOf(supertypes),
                reader.body.build());
    }

    private void member(BodyDeclaration<?> member) {
        if (member instanceof FieldDeclaration field) {
            for (VariableDeclarator variable : field.getVariables()) {
                addField(variable.getName(), access(field), TypeSyntax.of(variable.getType()));
            }
        } else if (member instanceof CallableDeclaration<?> callable) {
            body.add(method(callable));
        } else if (member instanceof AnnotationMemberDeclaration element) {
            body.add(new MethodStub(
                    element.getNameAsString(),
                    SourceParser.line(element.getName()),
                    Access.PUBLIC,
                    Flavor.ABSTRACT,
                    List.of(),
                    List.of(),
                    false,
                    TypeSyntax.of(element.getType())));
        } else if (member instanceof TypeDeclaration<?> type) {
            body.types.add(memberType(type));
        }
    }

    private MethodStub method(CallableDeclaration<?> callable) {
        MethodDeclaration method = callable instanceof MethodDeclaration declared ? declared : null;
        Flavor flavor = Flavor.CONCRETE;
        if (callable.isStatic()) {
            flavor = Flavor.STATIC;
        } else if (method != null && method.getBody().isEmpty() && !method.isNative()) {
            flavor = Flavor.ABSTRACT;
        }
        return new MethodStub(
                method == null ? Stubs.CONSTRUCTOR : callable.getNameAsString(),
                SourceParser.line(callable.getName()),
                access(callable),
                flavor,
                TypeSyntax.typeParameters(callable.getTypeParameters()),
                Lists.map(callable.getParameters(), TypeSyntax::of),
                isVarargs(callable.getParameters()),
                method == null ? TypeSyntax.VOID : TypeSyntax.of(method.getType()));
    }

    /** Adds the constants and the two static methods, and returns the implicit superclass. */
    private TypeName enumMembers(EnumDeclaration enumeration) {
        TypeName self = TypeSyntax.applied(enumeration.getNameAsString(), List.of());
        enumeration.getEntries().forEach(constant -> addField(constant.getName(), Access.PUBLIC, self));
        return body.generateEnum(self);
    }

    private void recordMembers(RecordDeclaration record) {
        for (Parameter component : record.getParameters()) {
            addField(component.getName(), Access.PRIVATE, TypeSyntax.of(component));
            String name = component.getNameAsString();
            Origin field = new Origin(
                    SourceFile.Category.FIELD, record.getNameAsString(), name, SourceParser.line(component.getName()));
            body.generate(name, Flavor.CONCRETE, List.of(), TypeSyntax.of(component), field);
        }
        // Listed last, so that a canonical constructor that is written out hides this one.
        body.add(new MethodStub(
                Stubs.CONSTRUCTOR,
                record.getCompactConstructors().stream()
                        .mapToInt(compact -> SourceParser.line(compact.getName()))
                        .findFirst()
                        .orElse(0),
                Access.PUBLIC,
                Flavor.CONCRETE,
                List.of(),
                Lists.map(record.getParameters(), TypeSyntax::of),
                isVarargs(record.getParameters()),
                TypeSyntax.VOID));
    }

    private void addField(SimpleName name, Access access, TypeName type) {
        body.add(new FieldStub(name.getIdentifier(), SourceParser.line(name), access, type));
    }

    private static boolean isVarargs(List<Parameter> parameters) {
        return !parameters.isEmpty() && parameters.get(parameters.size() - 1).isVarArgs();
    }

    private Access access(NodeWithModifiers<?> declaration) {
        return switch (declaration.getAccessSpecifier()) {
            case PUBLIC -> Access.PUBLIC;
            case PROTECTED -> Access.PROTECTED;
            case PRIVATE -> Access.PRIVATE;
            case NONE -> inInterface ? Access.PUBLIC : Access.PACKAGE;
        };
    }
}
