package dev.cairn.query.search;

import com.google.common.base.CharMatcher;
import com.google.common.collect.EnumMultiset;
import com.google.common.collect.LinkedHashMultiset;
import com.google.common.collect.Multiset;
import dev.cairn.core.Texts;
import dev.cairn.projection.words.Terms;
import dev.cairn.query.report.Filler;
import dev.cairn.query.report.Report;
import dev.cairn.query.report.Role;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.stream.Collectors;

/** What a report asks for, whatever the folder: its words, its names and its runs of words. */
final class ReportQuery {
    /**
     * @param written the part of a word that gave the term; "" for a whole identifier's term
     * @param weight by where and how often it stands
     */
    record Word(String term, String written, double weight) {}

    /** Past so many words in one role, as in a log, each counts less, so that the rest of the report is still heard. */
    private static final int USUAL_WORDS = 300;

    /** Of each role. Further names would not be looked up, and count as words. */
    private static final int CHARS_WITH_NAMES = 10_000;

    private static final double FEW_SENTENCES_CHARS = 160;
    private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');
    private static final int MOST_DIGITS = 4;
    private static final int LONGEST_CODE = 7;
    private static final int EMBEDDED_CHARS = 1_200;
    private static final Map<Role, Double> ROLE_WEIGHTS =
            Map.of(Role.TITLE, 1.0, Role.PROSE, 1.0, Role.ERROR, 1.0, Role.CODE, 0.6, Role.FRAME, 0.3);

    final Report parsed;
    final List<Word> words;
    /** Each as its segments, with how surely it is meant as code of the project; the surest first. */
    final Map<List<String>, Double> names;
    /** The names that a sentence has, rather than a program. */
    final Set<List<String>> namesInProse = new HashSet<>();

    final Quotes quotes;

    private static final class Tally {
        final String written;
        double best;
        double sum;

        Tally(String written) {
            this.written = written;
        }
    }

    ReportQuery(Report report) {
        parsed = report;
        List<Report.Line> lines = report.lines().stream()
                .filter(line -> line.role() != Role.BOILERPLATE)
                .toList();
        words = words(lines);
        names = names(lines);
        quotes = new Quotes(lines);
    }

    /** Its start, without what is no sentence or error. */
    String prose() {
        StringBuilder prose = new StringBuilder();
        for (Report.Line line : parsed.lines()) {
            boolean isSaid = line.role() == Role.TITLE || line.role() == Role.PROSE || line.role() == Role.ERROR;
            if (isSaid && prose.length() < EMBEDDED_CHARS) {
                prose.append(line.text()).append('\n');
            }
        }
        return Texts.head(prose.toString(), EMBEDDED_CHARS).strip();
    }

    /** From 1 for a trace or log with no prose, to 0 for one with a few sentences. */
    double bareness() {
        int prose = parsed.lines().stream()
                .filter(line -> line.role() == Role.PROSE)
                .mapToInt(line -> line.text().length())
                .sum();
        return Math.max(0, 1 - prose / FEW_SENTENCES_CHARS);
    }

    private static List<Word> words(List<Report.Line> lines) {
        Map<Role, Multiset<String>> written = new EnumMap<>(Role.class);
        lines.forEach(line -> Terms.forEachWord(
                line.text(), written.computeIfAbsent(line.role(), unused -> LinkedHashMultiset.create())::add));
        Map<String, Tally> tallies = new LinkedHashMap<>();
        written.forEach((role, all) -> {
            double weight =
                    ROLE_WEIGHTS.getOrDefault(role, 0.0) * Math.min(1, Math.sqrt((double) USUAL_WORDS / all.size()));
            all.forEachEntry((word, count) -> tally(word, weight, count, tallies));
        });
        return tallies.entrySet().stream()
                .map(entry -> new Word(
                        entry.getKey(),
                        entry.getValue().written,
                        entry.getValue().best * (1 + 0.5 * Math.log1p(entry.getValue().sum))))
                .toList();
    }

    /** A word that opens with a digit, or has many, is a time or an id. A short one may be an error's code. */
    private static void tally(String word, double weight, int count, Map<String, Tally> tallies) {
        boolean isNumeric = DIGIT.matches(word.charAt(0)) || DIGIT.countIn(word) > MOST_DIGITS;
        if (isNumeric && word.length() > LONGEST_CODE) {
            return;
        }
        List<String> parts = Terms.parts(word);
        List<String> terms = Terms.of(word);
        for (int i = isNumeric ? parts.size() : 0; i < terms.size(); i++) {
            String part = i < parts.size() ? parts.get(i) : "";
            if (part.isEmpty() || Filler.isWord(part)) {
                Tally tally = tallies.computeIfAbsent(terms.get(i), unused -> new Tally(part));
                tally.best = Math.max(tally.best, weight);
                tally.sum += weight * count;
            }
        }
    }

    private Map<List<String>, Double> names(List<Report.Line> lines) {
        Map<String, Double> found = new LinkedHashMap<>();
        Multiset<Role> read = EnumMultiset.create(Role.class);
        for (Report.Line line : lines) {
            if (read.add(line.role(), line.text().length()) > CHARS_WITH_NAMES) {
                continue;
            }
            String text = line.text();
            boolean isProse = line.role() == Role.TITLE || line.role() == Role.PROSE;
            for (Matcher name = Names.NAME.matcher(text); name.find(); ) {
                boolean isCode = text.startsWith("(", name.end())
                        || text.startsWith("`", name.end())
                        || isProperName(text, name.start())
                        || Names.looksLikeCode(name.group());
                double strength = switch (line.role()) {
                    case TITLE -> isCode ? 1 : 0.5;
                    case PROSE -> isCode ? 0.8 : 0;
                    case FRAME -> name.group().contains(".") ? 0.5 : 0;
                    default -> isCode ? 0.6 : 0;
                };
                if (strength > 0) {
                    found.merge(name.group(), strength, Math::max);
                    if (isProse) {
                        namesInProse.add(Names.segments(name.group()));
                    }
                }
            }
        }
        return found.entrySet().stream()
                .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
                .collect(Collectors.toMap(
                        entry -> Names.segments(entry.getKey()), Map.Entry::getValue, Math::max, LinkedHashMap::new));
    }

    /** A capital that opens no sentence. */
    private static boolean isProperName(String text, int start) {
        return Character.isUpperCase(text.charAt(start)) && start > 1 && text.charAt(start - 2) != '.';
    }
}
