package dev.cairn.format.office;

import dev.cairn.core.Texts;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Tika gives the words of rich text, but not its tables, headings, notes or list labels. So their control words are sent
 * through Tika as characters of private use, which {@link RtfReader} turns into elements.
 */
final class RtfMarks {
    static final char PLAIN = '\uF8E0';
    static final char IN_TABLE = '\uF8E1';
    static final char CELL_END = '\uF8E2';
    static final char ROW_END = '\uF8E3';
    static final char FOOTNOTE = '\uF8E4';
    static final char COMMENT = '\uF8E5';
    static final char TEXT_BOX = '\uF8E6';
    static final char NOTE_END = '\uF8E7';
    static final char DELETED = '\uF8E8';
    static final char NOT_DELETED = '\uF8E9';

    /** The first of nine. */
    static final char HEADING = '\uF8EA';

    static final char LAST = HEADING + 8;

    private static final Map<String, Character> NOTES =
            Map.of("footnote", FOOTNOTE, "annotation", COMMENT, "shptxt", TEXT_BOX);
    private static final Map<String, String> SIGNS =
            Map.of("mden", "{/}", "msup", "{^}", "msub", "{_}", "nestcell", "{ }", "nestrow", "{ }");
    private static final Pattern UNSEEN = Pattern.compile("m\\w+Pr|mmathPict|shprslt|nonshppict|nonesttables");
    private static final Set<String> HEADER_TABLES = Texts.wordSet("\\* fonttbl colortbl stylesheet info upr pict");
    private static final Pattern CONTROL =
            Pattern.compile("\\\\(?:([A-Za-z]{1,32})(-?\\d{1,9})? ?|.)|[{}]", Pattern.DOTALL);
    private static final Pattern HEADING_STYLE =
            Pattern.compile("(?i)\\\\s(\\d{1,5})\\b[^{};]{0,1000}?heading ([1-9]);");

    private final String rtf;
    private final Job job;
    private final StringBuilder marked = new StringBuilder();
    private final Map<Integer, Integer> levelsByStyle = new HashMap<>();

    /** Where each cell of each row ends, in twips. */
    final Queue<List<Integer>> rowEdges = new ArrayDeque<>();

    private List<Integer> edges = new ArrayList<>();
    private int copied;
    private int depth;

    /** The depth of the open note or label, whose paragraphs say nothing of the one that it is in; else 0. */
    private int aside;

    private boolean isNote;
    private boolean inBody;

    /** The depth of the open table of the header; else 0. */
    private int header;

    /** The depth of the group that a tracked change deleted; else 0. */
    private int deleted;

    RtfMarks(String rtf, Job job) {
        this.rtf = rtf;
        this.job = job;
        HEADING_STYLE
                .matcher(rtf)
                .results()
                .forEach(style -> levelsByStyle.put(Integer.valueOf(style.group(1)), Integer.valueOf(style.group(2))));
    }

    String marked() {
        Matcher control = CONTROL.matcher(rtf);
        int lastEnd = 0;
        while (control.find()) {
            String word = Objects.requireNonNullElse(control.group(1), control.group());
            if (!inBody) {
                findBody(word, lastEnd, control.start());
            }
            lastEnd = control.end();
            int parameter = control.group(2) == null ? 0 : Integer.parseInt(control.group(2));
            if (word.equals("bin")) {
                control.region(Math.min(rtf.length(), control.end() + Math.max(0, parameter)), rtf.length());
            } else if (word.equals("{")) {
                job.checkDepth(++depth);
            } else if (word.equals("}")) {
                endGroup(control.start());
            } else {
                setVisibility(control, word);
                if (aside == 0) {
                    mark(control, word, parameter);
                }
            }
        }
        if (depth > 0) {
            job.problem(
                    "Its groups are not all closed, so it is truncated or damaged, and text may be missing. Export it again.");
        }
        return copyTo(rtf.length()).toString();
    }

    /** Tika takes all for the header until a paragraph is declared, which a simple writer never does. */
    private void findBody(String word, int textStart, int textEnd) {
        header = depth < header ? 0 : header;
        if (header > 0) {
            return;
        }
        if (word.equals("u")
                || word.equals("\\'")
                || !rtf.substring(textStart, textEnd).isBlank()) {
            copyTo(textStart).append("\\pard ");
            inBody = true;
        }
        inBody |= word.equals("pard");
        header = HEADER_TABLES.contains(word) ? depth : 0;
    }

    private void endGroup(int position) {
        if (depth == deleted) {
            endDeletion(position);
        }
        if (depth-- == aside) {
            aside = 0;
            if (isNote) {
                insert(position, NOTE_END);
                isNote = false;
            }
        }
    }

    private void mark(Matcher control, String word, int parameter) {
        switch (word) {
            case "footnote", "annotation", "shptxt", "listtext", "pntext" -> {
                aside = depth;
                if (word.equals("shptxt")) {
                    // Tika needs this word, since it lies within a group that is left out.
                    copyTo(control.end());
                } else {
                    remove(control);
                }
                Character note = NOTES.get(word);
                isNote = note != null;
                if (note != null) {
                    insert(copied, note);
                }
            }
            case "outlinelevel", "s" -> {
                int level = word.equals("s") ? levelsByStyle.getOrDefault(parameter, 0) : parameter + 1;
                if (level > 0 && HEADING + level - 1 <= LAST) {
                    insert(control.end(), HEADING + level - 1);
                }
            }
            case "trowd" -> edges = new ArrayList<>();
            case "cellx" -> edges.add(parameter);
            case "row" -> {
                rowEdges.add(edges);
                insert(control.start(), ROW_END);
            }
            case "cell" -> insert(control.start(), CELL_END);
            case "pard" -> insert(control.end(), PLAIN);
            case "intbl" -> insert(control.end(), IN_TABLE);
            default -> {}
        }
    }

    /** Shows an equation, which Tika leaves out, and hides what it would show though a reader does not see it. */
    private void setVisibility(Matcher control, String word) {
        if (word.equals("moMath") || word.equals("moMathPara")) {
            remove(control);
        } else if (UNSEEN.matcher(word).matches() && rtf.charAt(control.start() - 1) == '{') {
            copyTo(control.start()).append("\\*\\unseen");
        } else if (SIGNS.containsKey(word)) {
            copyTo(control.end()).append(SIGNS.get(word));
        } else if (word.equals("deleted") && deleted == 0 && !"0".equals(control.group(2))) {
            deleted = depth;
            insert(control.end(), DELETED);
        } else if (deleted > 0 && (word.equals("plain") || word.equals("deleted"))) {
            endDeletion(control.end());
        }
    }

    private void endDeletion(int position) {
        deleted = 0;
        insert(position, NOT_DELETED);
    }

    /** Without its word, and the \\* before that, Tika reads a group as any other. */
    private void remove(Matcher control) {
        copyTo(control.start() - (rtf.startsWith("\\*", control.start() - 2) ? 2 : 0));
        copied = control.end();
    }

    private void insert(int position, int mark) {
        copyTo(position).append("{\\uc0\\u").append((short) mark).append('}');
    }

    private StringBuilder copyTo(int position) {
        marked.append(rtf, copied, position);
        copied = position;
        return marked;
    }
}
