package dev.cairn.core;

import java.util.regex.Pattern;

/** Tells test code from the code that it tests, by the conventions of the languages' tools. */
public final class TestPaths {
    private static final Pattern FOLDER = Pattern.compile(
            "(^|/)(tests?|__tests__|spec|e2e|testdata|__mocks__|[^/]+\\.(Unit|Functional|Integration)?Tests?|(android|integration|jvm|common)Test|Tests)/");
    private static final Pattern NAME = Pattern.compile(
            "^test_.*|tests\\.py|.*[._-](test|spec|tests)\\.\\w+|.*[a-z0-9](Test|Tests|IT|Spec)\\.(java|kt|scala|cs|php|swift)");

    private TestPaths() {}

    public static boolean isTest(String path) {
        return FOLDER.matcher(path).find()
                || isNamedAsTest(path)
                || RelativePaths.name(path).equals("conftest.py");
    }

    /** Whether a runner would take it for a file of tests, and not only of their helpers. */
    public static boolean isNamedAsTest(String path) {
        return NAME.matcher(RelativePaths.name(path)).matches();
    }
}
