package dev.cairn.core;

import java.util.regex.Pattern;

/** Tells test code from the code that it tests, by the conventions of the languages' tools. */
public final class TestPaths {
    private static final String LEVEL = "(e2e|unit|integration|functional|acceptance|browser|ui|api|system|smoke)";
    private static final Pattern FOLDER = Pattern.compile(
            "(^|/)(tests?|tests?[_-]" + LEVEL + "|" + LEVEL
                    + "[_-]tests?|__tests__|spec|e2e|testdata|__mocks__|[^/]+\\.(Unit|Functional|Integration)?Tests?|(android|integration|jvm|common)Test|Tests)/");
    private static final Pattern NAME = Pattern.compile(
            "^test_.*|tests\\.py|.*[._-](test|spec|tests)\\.\\w+|.*[a-z0-9](Test|Tests|IT|Spec)\\.(java|kt|scala|cs|php|swift)");

    private TestPaths() {}

    public static boolean isTest(String path) {
        return mayBeTest(path) && matches(path);
    }

    /** Whether it has one of the words of the patterns, which cost far more to try. */
    private static boolean mayBeTest(String path) {
        return path.contains("test")
                || path.contains("Test")
                || path.contains("spec")
                || path.contains("Spec")
                || path.contains("IT.")
                || path.contains("e2e")
                || path.contains("__mocks__");
    }

    private static boolean matches(String path) {
        return FOLDER.matcher(path).find()
                || isNamedAsTest(path)
                || RelativePaths.name(path).equals("conftest.py");
    }

    /** Whether a runner would take it for a file of tests, and not only of their helpers. */
    public static boolean isNamedAsTest(String path) {
        return NAME.matcher(RelativePaths.name(path)).matches();
    }
}
