package dev.cairn.format.pdf;

import java.awt.geom.Line2D;
import java.awt.geom.Point2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.pdfbox.cos.COSBase;
import org.apache.pdfbox.cos.COSNumber;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.util.Matrix;

/** Collects the straight lines that one page draws, which PDFBox's reader of text passes over. */
final class DrawnRules {
    /** A page with more is a drawing. */
    private static final int MOST_SEGMENTS = 20_000;

    private static final int MOST_RULES = 600;
    private static final float THICKEST = 3;
    private static final float SHORTEST = 6;

    private final List<Line2D> path = new ArrayList<>();
    private final List<Line2D> drawn = new ArrayList<>();
    private Point2D start = new Point2D.Float();
    private Point2D pen = start;

    void follow(String operator, List<COSBase> operands, Matrix toPage) {
        if (drawn.size() + path.size() > MOST_SEGMENTS) {
            return;
        }
        switch (operator) {
            case "m" -> start = pen = point(operands, 0, 0, toPage);
            case "l" -> lineTo(point(operands, 0, 0, toPage));
            case "c", "v", "y" ->
                pen = point(operands.subList(Math.max(0, operands.size() - 2), operands.size()), 0, 0, toPage);
            case "h" -> lineTo(start);
            case "re" -> {
                start = pen = point(operands, 0, 0, toPage);
                lineTo(point(operands, number(operands, 2), 0, toPage));
                lineTo(point(operands, number(operands, 2), number(operands, 3), toPage));
                lineTo(point(operands, 0, number(operands, 3), toPage));
                lineTo(start);
            }
            case "S", "s", "B", "B*", "b", "b*" -> endPath(true);
            case "f", "F", "f*" -> endPath(isThin());
            case "n" -> endPath(false);
            default -> {}
        }
    }

    /** As seen by text of a direction, with those that continue each other joined. */
    List<Rule> seenFrom(int direction, PDRectangle page) {
        List<Rule> rules = new ArrayList<>();
        for (Line2D line : drawn) {
            Point2D.Float one = turn(line.getP1(), direction, page);
            Point2D.Float other = turn(line.getP2(), direction, page);
            if (Math.abs(one.x - other.x) < 1) {
                rules.add(new Rule(true, one.x, Math.min(one.y, other.y), Math.max(one.y, other.y)));
            } else if (Math.abs(one.y - other.y) < 1) {
                rules.add(new Rule(false, one.y, Math.min(one.x, other.x), Math.max(one.x, other.x)));
            }
        }
        rules.removeIf(rule -> rule.to() - rule.from() < SHORTEST);
        List<Rule> joined = join(rules);
        return joined.size() > MOST_RULES ? List.of() : joined;
    }

    private static List<Rule> join(List<Rule> rules) {
        rules.sort(Comparator.comparing(Rule::down).thenComparingDouble(Rule::at));
        List<Rule> joined = new ArrayList<>();
        for (int first = 0, end = 0; first < rules.size(); first = end) {
            Rule level = rules.get(first);
            do {
                end++;
            } while (end < rules.size()
                    && rules.get(end).down() == level.down()
                    && rules.get(end).at() - level.at() <= Rule.NEAR);
            List<Rule> inLine = rules.subList(first, end);
            inLine.sort(Comparator.comparingDouble(Rule::from));
            float from = inLine.get(0).from();
            float to = from;
            for (Rule rule : inLine) {
                if (rule.from() > to + Rule.NEAR) {
                    joined.add(new Rule(level.down(), level.at(), from, to));
                    from = rule.from();
                }
                to = Math.max(to, rule.to());
            }
            joined.add(new Rule(level.down(), level.at(), from, to));
        }
        return joined;
    }

    /** As PDFBox's TextPosition does. */
    private static Point2D.Float turn(Point2D point, int direction, PDRectangle page) {
        float x = (float) point.getX() - page.getLowerLeftX();
        float y = (float) point.getY() - page.getLowerLeftY();
        return switch (direction) {
            case 90 -> new Point2D.Float(y, x);
            case 180 -> new Point2D.Float(page.getWidth() - x, y);
            case 270 -> new Point2D.Float(page.getHeight() - y, page.getWidth() - x);
            default -> new Point2D.Float(x, page.getHeight() - y);
        };
    }

    /** The way back. */
    static Point2D onPage(float right, float down, int direction, PDRectangle page) {
        Point2D.Float point = switch (direction) {
            case 90 -> new Point2D.Float(down, right);
            case 180 -> new Point2D.Float(page.getWidth() - right, down);
            case 270 -> new Point2D.Float(page.getWidth() - down, page.getHeight() - right);
            default -> new Point2D.Float(right, page.getHeight() - down);
        };
        return new Point2D.Float(point.x + page.getLowerLeftX(), point.y + page.getLowerLeftY());
    }

    /** Word processors fill narrow rectangles for borders, and wide ones for shading. */
    private boolean isThin() {
        return path.stream()
                                .filter(side -> side.getP1().distance(side.getP2()) <= THICKEST)
                                .count()
                        * 4
                >= path.size();
    }

    private void endPath(boolean isRule) {
        if (isRule) {
            drawn.addAll(path);
        }
        path.clear();
    }

    private void lineTo(Point2D point) {
        if (!point.equals(pen)) {
            path.add(new Line2D.Float(pen, point));
        }
        pen = point;
    }

    private static Point2D point(List<COSBase> operands, float right, float up, Matrix toPage) {
        return toPage.transformPoint(number(operands, 0) + right, number(operands, 1) + up);
    }

    private static float number(List<COSBase> operands, int index) {
        return index < operands.size() && operands.get(index) instanceof COSNumber number ? number.floatValue() : 0;
    }
}
