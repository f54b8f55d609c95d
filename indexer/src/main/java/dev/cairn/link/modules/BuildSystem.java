package dev.cairn.link.modules;

/** A family of build files whose modules can depend on each other. */
public enum BuildSystem {
    DOTNET,
    /** Maven and Gradle. */
    JVM,
    CARGO,
    NODE,
    GO,
    PYTHON
}
