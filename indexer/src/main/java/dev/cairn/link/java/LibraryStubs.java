package dev.cairn.link.java;

import com.github.javaparser.ast.CompilationUnit;
import com.github.javaparser.ast.Modifier;
import com.github.javaparser.ast.body.BodyDeclaration;
import com.github.javaparser.ast.body.ClassOrInterfaceDeclaration;
import com.github.javaparser.ast.nodeTypes.NodeWithModifiers;
import com.github.javaparser.ast.type.ClassOrInterfaceType;
import com.google.common.io.Resources;
import dev.cairn.link.java.Stubs.FileStub;
import dev.cairn.link.java.Stubs.TypeStub;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Partial stubs of a few libraries' classes, from {@code libraries.txt}. Thread-safe. */
final class LibraryStubs {
    private record Entry(String packageName, TypeStub stub) {}

    private static final List<String> JDK_PACKAGES =
            List.of("java.lang", "java.util", "java.util.function", "java.util.stream", "java.util.concurrent");
    private static final Map<String, Entry> BY_NAME = read();

    private LibraryStubs() {}

    /** Jakarta's classes were once in javax. */
    static @Nullable TypeStub find(String packageName, String name) {
        Entry entry = BY_NAME.get(name);
        return entry != null && entry.packageName().equals(packageName.replace("javax.", "jakarta."))
                ? entry.stub()
                : null;
    }

    /** Where a simple name in these stubs may be declared. */
    static List<String> packagesOf(String name) {
        Entry entry = BY_NAME.get(name);
        return entry == null ? JDK_PACKAGES : List.of(entry.packageName());
    }

    private static Map<String, Entry> read() {
        String text;
        try {
            text = Resources.toString(
                    Resources.getResource(LibraryStubs.class, "libraries.txt"), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        Map<String, Entry> entries = new HashMap<>();
        for (String part : text.split("(?m)^(?=package )", -1)) {
            CompilationUnit unit = SourceParser.parse(part);
            for (BodyDeclaration<?> member : unit.findAll(BodyDeclaration.class)) {
                ((NodeWithModifiers<?>) member).addModifier(Modifier.Keyword.PUBLIC);
            }
            // A supertype that is not known stands for all that a stub leaves out.
            unit.findAll(ClassOrInterfaceDeclaration.class)
                    .forEach(type -> type.getImplementedTypes().add(new ClassOrInterfaceType(null, "Omitted")));
            FileStub file = StubReader.file(unit);
            file.types().forEach(type -> entries.put(type.name(), new Entry(file.packageName(), type)));
        }
        return Map.copyOf(entries);
    }
}
