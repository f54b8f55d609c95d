package dev.cairn.format.code.syntax;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSLanguage;
import org.treesitter.TSSymbolType;

/** A grammar's node types, and the fields and aliases that each production gives its children. */
final class GrammarTables {
    // Offsets in struct TSLanguage of parser.h, which are the same in ABI versions 13 to 15.
    private static final int FIELD_COUNT = 32;
    private static final int PRODUCTION_COUNT = 28;
    private static final int LONGEST_PRODUCTION = 36;
    private static final int FIELD_SLICES = 88;
    private static final int FIELD_ENTRIES = 96;
    private static final int ALIASES = 128;

    private final Map<String, NodeType> named = new HashMap<>();
    private final Map<String, NodeType> anonymous = new HashMap<>();
    private final Map<String, Integer> fieldIds = new HashMap<>();
    private final NodeType[] bySymbol;
    private final NodeType error = intern("ERROR", true);
    private final int width;
    private final char[] aliases;
    private final char[] fields;

    GrammarTables(TSLanguage language) {
        long address = NativeMemory.pointer(TSLanguage.class, language, "ptr");
        LayoutCheck.require(language.abiVersion() >= 13
                && language.abiVersion() <= 15
                && NativeMemory.intAt(address + FIELD_COUNT) == language.fieldCount());
        bySymbol = new NodeType[language.symbolCount()];
        for (int symbol = 0; symbol < bySymbol.length; symbol++) {
            TSSymbolType sort = language.symbolType(symbol);
            boolean isNamed = sort == TSSymbolType.TSSymbolTypeRegular;
            boolean visible = isNamed || sort == TSSymbolType.TSSymbolTypeAnonymous;
            bySymbol[symbol] = visible ? intern(language.symbolName(symbol), isNamed) : error;
        }
        for (int field = 1; field <= language.fieldCount(); field++) {
            fieldIds.put(language.fieldNameForId(field), field);
        }

        int productions = NativeMemory.intAt(address + PRODUCTION_COUNT);
        width = NativeMemory.unsignedShortAt(address + LONGEST_PRODUCTION);
        // A field names its child in one byte.
        LayoutCheck.require(width <= 256);
        aliases = new char[productions * width];
        fields = new char[productions * width];
        long aliasTable = NativeMemory.longAt(address + ALIASES);
        for (int i = width; i < aliases.length; i++) {
            aliases[i] = (char) NativeMemory.unsignedShortAt(aliasTable + 2L * i);
        }
        for (int production = 1; production < productions && !fieldIds.isEmpty(); production++) {
            readFields(address, production);
        }
    }

    private void readFields(long language, int production) {
        int slice = NativeMemory.intAt(NativeMemory.longAt(language + FIELD_SLICES) + 4L * production);
        long entries = NativeMemory.longAt(language + FIELD_ENTRIES) + 4L * (slice & 0xFFFF);
        for (int i = (slice >>> 16) - 1; i >= 0; i--) {
            int entry = NativeMemory.intAt(entries + 4L * i);
            boolean inherited = (entry >>> 24) != 0;
            if (!inherited) {
                fields[production * width + ((entry >>> 16) & 0xFF)] = (char) entry;
            }
        }
    }

    private NodeType intern(String name, boolean isNamed) {
        NodeType fresh = new NodeType(typeCount(), name, isNamed, isNamed && name.endsWith("comment"));
        return Objects.requireNonNullElse((isNamed ? named : anonymous).putIfAbsent(name, fresh), fresh);
    }

    int typeCount() {
        return named.size() + anonymous.size();
    }

    NodeType type(int symbol) {
        return symbol < bySymbol.length ? bySymbol[symbol] : error;
    }

    @Nullable
    NodeType type(String name, boolean isNamed) {
        return (isNamed ? named : anonymous).get(name);
    }

    /** 0 if there is no such field. */
    int field(String name) {
        return fieldIds.getOrDefault(name, 0);
    }

    /** 0 if the child is in no field. */
    int field(int production, int child) {
        return child < width ? fields[production * width + child] : 0;
    }

    /** 0 if the child keeps its own symbol. */
    int alias(int production, int child) {
        return child < width ? aliases[production * width + child] : 0;
    }
}
