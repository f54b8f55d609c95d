package dev.cairn.format.code.language;

import java.util.Locale;

/** What a declaration declares. Ordinals are stored: add at the end. */
public enum Kind {
    CLASS("definition.class"),
    INTERFACE("definition.interface"),
    ENUM("definition.enum"),
    STRUCT("definition.struct"),
    TRAIT("definition.trait"),
    TYPE("definition.type"),
    MODULE("definition.module"),
    FUNCTION("definition.function"),
    METHOD("definition.method"),
    CONSTRUCTOR("definition.constructor"),
    FIELD("definition.field"),
    PROPERTY("definition.property"),
    CONSTANT("definition.constant"),
    VARIABLE("definition.variable"),
    MACRO("definition.macro"),
    OBJECT("object"),
    EXTENSION("extension"),
    PACKAGE("package"),
    LAMBDA("lambda"),
    PARAMETER("parameter"),
    TYPE_PARAMETER("parameter.type"),
    LOCAL("local"),
    IMPORT("import"),
    IMPORT_DEFAULT("import.default"),
    IMPORT_ALL("import.all"),
    IMPORT_FILE("import.file"),
    EXPORT("export"),
    EXPORT_DEFAULT("export.default"),
    EXPORT_ALL("export.all"),
    FILE(""),
    /** Adds parts to what another pattern declares, and declares nothing itself. */
    MORE("more");

    private final String capture;
    private final String label = name().toLowerCase(Locale.ROOT);

    Kind(String capture) {
        this.capture = capture;
    }

    public String capture() {
        return capture;
    }

    /** As a passage names it. */
    public String label() {
        return label;
    }

    public boolean isDefinition() {
        return compareTo(MACRO) <= 0;
    }

    /** Whether the declarations within are its members. */
    public boolean hasMembers() {
        return compareTo(MODULE) <= 0 || this == OBJECT || this == EXTENSION;
    }

    public boolean isType() {
        return compareTo(TYPE) <= 0 || this == OBJECT;
    }

    public boolean isCallable() {
        return this == FUNCTION || this == METHOD || this == CONSTRUCTOR || this == MACRO || this == LAMBDA;
    }

    public boolean isVariable() {
        return (compareTo(FIELD) >= 0 && compareTo(VARIABLE) <= 0) || this == PARAMETER || this == LOCAL;
    }

    public boolean isImport() {
        return compareTo(IMPORT) >= 0 && compareTo(IMPORT_FILE) <= 0;
    }

    public boolean isExport() {
        return compareTo(EXPORT) >= 0 && compareTo(EXPORT_ALL) <= 0;
    }
}
