package dev.cairn.query.search;

import dev.cairn.core.Texts;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** A resource with a row of numbers for each constant of an enum. */
record WeightTable<K extends Enum<K>>(Map<K, List<Double>> rows) {
    static <K extends Enum<K>> WeightTable<K> load(String resource, Class<K> type) {
        Map<K, List<Double>> rows = new EnumMap<>(type);
        Texts.resource(WeightTable.class, resource)
                .lines()
                .filter(line -> !line.startsWith("#"))
                .map(Texts::words)
                .forEach(row -> rows.put(
                        Enum.valueOf(type, row.get(0)),
                        row.stream().skip(1).map(Double::valueOf).toList()));
        return new WeightTable<>(rows);
    }

    /** 0 for a constant that has no row yet, so that a new one can be fitted. */
    double get(K key, int column) {
        List<Double> row = rows.get(key);
        return row == null ? 0 : row.get(column);
    }
}
