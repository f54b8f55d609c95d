package dev.cairn.link.java;

import java.util.List;

/** The names that Lombok and Kotlin give a property's methods. */
final class Accessors {
    private static final List<String> PREFIXES = List.of("get", "set", "is", "with");

    private Accessors() {}

    static String prefixed(String prefix, String name) {
        return prefix.isEmpty() ? name : prefix + capitalised(name);
    }

    static String capitalised(String name) {
        return Character.toUpperCase(name.charAt(0)) + name.substring(1);
    }

    /** Whether a name is the prefix and then a word of its own: "isOpen", but not "island". */
    static boolean hasPrefix(String name, String prefix) {
        return name.length() > prefix.length()
                && name.startsWith(prefix)
                && !Character.isLowerCase(name.charAt(prefix.length()));
    }

    static String withoutPrefix(String name, String prefix) {
        return Character.toLowerCase(name.charAt(prefix.length())) + name.substring(prefix.length() + 1);
    }

    /** The property, if any, that a method of this name would belong to. */
    static List<String> propertiesOf(String method) {
        return PREFIXES.stream()
                .filter(prefix -> hasPrefix(method, prefix))
                .map(prefix -> withoutPrefix(method, prefix))
                .toList();
    }
}
