package dev.cairn.server.packaging;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A platform that archives are made for, and which of the libraries' natives belong to it. */
enum Platform {
    LINUX_X86_64,
    LINUX_ARM64,
    MACOSX_ARM64;

    /** Where one library keeps its natives, and how those of each platform begin there, in this enum's order. */
    private record Layout(String jar, String folder, List<String> prefixes) {
        Layout(String jar, String folder, String... prefixes) {
            this(jar, folder, List.of(prefixes));
        }
    }

    private static final List<Layout> LAYOUTS = List.of(
            new Layout("lance-core", "nativelib/", "linux-x86-64/", "linux-aarch64/", "darwin-aarch64/"),
            new Layout("onnxruntime", "ai/onnxruntime/native/", "linux-x64/", "linux-aarch64/", "osx-aarch64/"),
            new Layout("kuzu", "libkuzu_java_native.so_", "linux_amd64", "linux_arm64", "osx_arm64"),
            new Layout("tokenizers", "native/lib/", "linux-x86_64/", "linux-aarch64/", "osx-aarch64/"),
            new Layout("sqlite-jdbc", "org/sqlite/native/", "Linux/x86_64/", "Linux/aarch64/", "Mac/aarch64/"),
            new Layout("whisper-jni", "", "debian-amd64/", "debian-arm64/", "macos-arm64/"),
            new Layout("tree-sitter[a-z-]*", "lib/", "x86_64-linux-", "aarch64-linux-", "aarch64-macos-"),
            new Layout("jna", "com/sun/jna/", "linux-x86-64/", "linux-aarch64/", "darwin-aarch64/"),
            // Lance needs this library's classes, but none of its natives.
            new Layout("arrow-dataset", "arrow_dataset_jni/"));

    private static final Pattern DEBUG_FILE = Pattern.compile("\\.pdb$|\\.dSYM/");
    private static final Pattern NATIVE_FILE = Pattern.compile("\\.(so|dylib|jnilib|dll|lib|a)($|[._])");

    static Platform named(String id) {
        return Stream.of(values())
                .filter(platform -> platform.id().equals(id))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("There is no platform %s. Set -Dcairn.platform to one of %s."
                                .formatted(
                                        id,
                                        Stream.of(values()).map(Platform::id).toList())));
    }

    /** As in the archive's name, and in the classifier of the media libraries. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replaceFirst("_", "-");
    }

    boolean isThisMachine() {
        if (System.getProperty("os.name").startsWith("Mac")) {
            return this == MACOSX_ARM64;
        }
        return this == (System.getProperty("os.arch").equals("aarch64") ? LINUX_ARM64 : LINUX_X86_64);
    }

    /** The entries of a jar that are of no use here. Throws if a library's new version has moved its natives. */
    Set<String> unneeded(String jarName, List<String> entries) {
        Optional<Layout> layout = LAYOUTS.stream()
                .filter(candidate -> jarName.matches(candidate.jar() + "-\\d.*"))
                .findFirst();
        if (layout.isEmpty()) {
            return Set.of();
        }
        Set<String> unneeded = entries.stream()
                .filter(DEBUG_FILE.asPredicate().or(NATIVE_FILE.asPredicate()))
                .collect(Collectors.toCollection(HashSet::new));
        if (!layout.get().prefixes().isEmpty()) {
            String own = layout.get().folder() + layout.get().prefixes().get(ordinal());
            if (!unneeded.removeIf(
                    entry -> entry.startsWith(own) && !DEBUG_FILE.matcher(entry).find())) {
                throw new IllegalStateException(
                        "%s has no native under %s. Correct its row in Platform.java.".formatted(jarName, own));
            }
        }
        return unneeded;
    }
}
