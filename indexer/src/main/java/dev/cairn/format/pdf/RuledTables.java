package dev.cairn.format.pdf;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the tables that have a border around each cell. Those with fewer lines are left to {@link AlignedTables}. */
final class RuledTables {
    private static final float NARROWEST_CELL = 5;
    /** With more, it is a frame around running text. */
    private static final int MOST_CHARS_IN_A_CELL = 1_000;

    private static final int FEWEST_LINES_OF_AN_UNRULED_BODY = 5;

    private final List<Rule> grid;
    private final NavigableSet<Float> lefts;
    private final NavigableSet<Float> tops;

    private RuledTables(List<Rule> grid) {
        this.grid = grid;
        this.lefts = edges(true);
        this.tops = edges(false);
    }

    /** The pieces, with one for each table in place of those in it. */
    static List<Piece> replace(List<Piece> pieces, Rows rows) {
        List<Piece> rest = new ArrayList<>(pieces);
        List<Piece> tables = new ArrayList<>();
        for (List<Rule> grid : grids(rows.rules())) {
            RuledTables ruled = new RuledTables(grid);
            List<Piece> inside = rest.stream().filter(ruled::holds).toList();
            ruled.read(inside, rows).ifPresent(table -> {
                rest.removeIf(ruled::holds);
                Piece first = Collections.min(inside, Comparator.comparingDouble(Piece::baseline));
                tables.add(new Piece(
                        "",
                        ruled.lefts.first(),
                        ruled.lefts.last(),
                        first.baseline(),
                        first.size(),
                        first.direction(),
                        first.drawn(),
                        table));
            });
        }
        rest.addAll(tables);
        return rest;
    }

    /** The sets of rules that hang together, and are more than a box. */
    private static List<List<Rule>> grids(List<Rule> rules) {
        List<Rule> loose = new ArrayList<>(rules);
        List<List<Rule>> grids = new ArrayList<>();
        while (!loose.isEmpty()) {
            List<Rule> grid = new ArrayList<>(List.of(loose.remove(loose.size() - 1)));
            for (int at = 0; at < grid.size(); at++) {
                Rule rule = grid.get(at);
                loose.stream().filter(rule::meets).forEach(grid::add);
                loose.removeIf(rule::meets);
            }
            if (grid.size() >= 4 && grid.stream().anyMatch(Rule::down)) {
                grids.add(grid);
            }
        }
        return grids;
    }

    /** A table may be open at its sides, so the ends of the rules count too. */
    private NavigableSet<Float> edges(boolean down) {
        TreeSet<Float> ends = grid.stream()
                .filter(rule -> rule.down() != down)
                .flatMap(rule -> Stream.of(rule.from(), rule.to()))
                .collect(Collectors.toCollection(TreeSet::new));
        NavigableSet<Float> edges = new TreeSet<>();
        Stream.concat(
                        grid.stream().filter(rule -> rule.down() == down).map(Rule::at),
                        Stream.of(ends.first(), ends.last()))
                .filter(edge -> edges.subSet(edge - NARROWEST_CELL, edge + NARROWEST_CELL)
                        .isEmpty())
                .forEachOrdered(edges::add);
        return edges;
    }

    private boolean holds(Piece piece) {
        return piece.centre() > lefts.first()
                && piece.centre() < lefts.last()
                && piece.middle() > tops.first()
                && piece.middle() < tops.last();
    }

    private Optional<Table> read(List<Piece> inside, Rows rows) {
        Map<Float, Map<Float, List<Piece>>> cells = new TreeMap<>();
        NavigableSet<Float> used = new TreeSet<>();
        for (Piece piece : inside) {
            float left = cellLeft(piece);
            used.add(left);
            cells.computeIfAbsent(tops.floor(piece.middle()), top -> new HashMap<>())
                    .computeIfAbsent(left, unused -> new ArrayList<>())
                    .add(piece);
        }
        List<Float> columns = List.copyOf(lefts.headSet(lefts.last()));
        if (used.size() < 2 || used.size() * 2 < columns.size()) {
            return Optional.empty();
        }
        List<List<List<List<Piece>>>> lines = cells.values().stream()
                .map(row -> columns.stream()
                        .map(left -> rows.of(row.getOrDefault(left, List.of())))
                        .toList())
                .toList();
        List<List<String>> texts = lines.stream()
                .map(row -> row.stream()
                        .map(cell -> cell.stream().map(Rows::text).collect(Collectors.joining("\n")))
                        .toList())
                .toList();
        if (lacksColumnRules(lines.stream()
                        .flatMap(List::stream)
                        .flatMap(List::stream)
                        .toList())
                || lacksRowRules(texts)
                || isDiagram(texts)) {
            return Optional.empty();
        }
        List<Float> edges = List.copyOf(lefts);
        return Optional.of(new Table(
                IntStream.range(0, columns.size())
                        .mapToObj(column -> new Table.Column(edges.get(column), edges.get(column + 1)))
                        .toList(),
                texts));
    }

    /** A cell that spans columns is in the first of them. */
    private float cellLeft(Piece piece) {
        for (float left : lefts.headSet(piece.centre(), true).descendingSet()) {
            if (grid.stream()
                    .anyMatch(rule -> rule.down()
                            && Math.abs(rule.at() - left) <= NARROWEST_CELL
                            && rule.reaches(piece.middle()))) {
                return left;
            }
        }
        return lefts.first();
    }

    /** Boxes and the lines between them hang together too. */
    private static boolean isDiagram(List<List<String>> rows) {
        int columns = rows.get(0).size();
        long filled = rows.stream().mapToLong(WrappedRows::filled).sum();
        boolean headed = rows.stream().limit(2).anyMatch(row -> WrappedRows.filled(row) >= Math.max(2, columns - 1));
        return !headed && filled * 2 < (long) rows.size() * columns;
    }

    private static boolean lacksColumnRules(Collection<List<Piece>> lines) {
        return lines.stream().filter(phrases -> phrases.size() > 1).count() * 4 > lines.size();
    }

    /** Numbers or labels stand on top of each other in a cell, or the whole body is one row. */
    private static boolean lacksRowRules(List<List<String>> rows) {
        long stacks = rows.stream()
                .flatMap(List::stream)
                .filter(cell -> cell.contains("\n") && cell.lines().allMatch(Table::isNumber))
                .count();
        return stacks * 2 >= rows.size()
                || rows.stream()
                        .anyMatch(row -> row.get(0)
                                        .lines()
                                        .filter(line -> line.endsWith(":"))
                                        .count()
                                > 1)
                || rows.stream().flatMap(List::stream).anyMatch(cell -> cell.length() > MOST_CHARS_IN_A_CELL)
                || (rows.size() <= 3
                        && rows.stream()
                                .anyMatch(row -> row.get(0).lines().count() >= FEWEST_LINES_OF_AN_UNRULED_BODY));
    }
}
