package dev.cairn.api;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A table of which a result holds rows.
 *
 * @param header the row that names its columns
 * @param endLine of the whole table
 */
public record Table(String header, int headerLine, int endLine) {
    /** The header that a quotation from this line on needs, and does not hold. */
    public static Optional<String> missingHeader(@Nullable List<Table> tables, int line, String quoted) {
        return Optional.ofNullable(tables).orElse(List.of()).stream()
                .filter(table -> table.headerLine <= line && line <= table.endLine)
                .findFirst()
                .map(Table::header)
                .filter(header -> !quoted.contains(header));
    }
}
