package dev.cairn.format.document;

import dev.cairn.api.ContentKind;
import dev.cairn.core.Hashes;
import dev.cairn.core.Json;
import dev.cairn.core.Lines;
import dev.cairn.format.Extraction;
import dev.cairn.format.LinkFacts;
import dev.cairn.format.Passage;
import dev.cairn.format.document.DocumentFacts.Kind;
import dev.cairn.format.document.DocumentFacts.Mention;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gathers one file's {@link DocumentFacts} while a format reads it. */
public final class FactCollector {
    private static final int LONGEST_MENTION = 300;
    private static final Pattern EXTERNAL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*+:|//");
    private static final Pattern WORD = Pattern.compile("(?<![\\w$@/.:#-])[A-Za-z_][\\w$./:#-]*+(?:\\(\\))?");
    private static final Pattern SPELT_AS_CODE = Pattern.compile(
            "[a-z][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z0-9]_[A-Za-z]|\\w{2}(?:\\.|::|#)[A-Za-z_]\\w|\\w\\(\\)");
    private static final Pattern CODE_NAME =
            Pattern.compile("[@#.]{0,2}+[\\w$][\\w$./:#>\\\\-]*+[?!]?(?:\\(.*\\)|<.*>)?;?");
    private static final Pattern VALUE = Pattern.compile("(?<![\\w$@/.:-])[\\w.@/][\\w$./:@-]*+");
    private static final Pattern PATH_OR_QUALIFIED =
            Pattern.compile("[\\w.][./][A-Za-z_]|[a-z]:[a-z_]|^(?:Docker|Make)file$");

    private final Set<Mention> mentions = new LinkedHashSet<>();
    private final Map<String, Integer> anchorLines = new TreeMap<>();
    private final Map<String, Integer> anchorPassages = new HashMap<>();
    private final Map<String, Integer> headingsBySlug = new HashMap<>();
    private final Set<String> keys = new HashSet<>();

    public void mention(Kind kind, int line, String text) {
        if (!text.isBlank() && text.length() <= LONGEST_MENTION) {
            mentions.add(new Mention(kind, line, text.strip()));
        }
    }

    public void link(int line, String destination) {
        if (!EXTERNAL.matcher(destination).lookingAt()) {
            mention(Kind.LINK, line, destination);
        }
    }

    /** A span that is one name or path counts as it is; a longer one only for what would count in prose. */
    public void code(int line, String span) {
        if (span.length() <= LONGEST_MENTION && CODE_NAME.matcher(span.strip()).matches() && !span.contains("://")) {
            mention(Kind.CODE, line, span);
        } else {
            prose(line, span);
        }
    }

    public void prose(int line, String text) {
        collect(WORD, SPELT_AS_CODE, Kind.IDENTIFIER, line, text);
    }

    public void allProse(Lines text) {
        for (int line = 1; line <= text.count(); line++) {
            prose(line, text.line(line));
        }
    }

    private void collect(Pattern words, Pattern required, Kind kind, int line, String text) {
        Matcher word = words.matcher(text);
        Matcher sign = required.matcher(text);
        while (word.find()) {
            int end = word.end();
            while (end > word.start() && ".:#-/".indexOf(text.charAt(end - 1)) >= 0) {
                end--;
            }
            if (sign.region(word.start(), end).find() && !word.group().contains("://")) {
                mention(kind, line, text.substring(word.start(), end));
            }
        }
    }

    public void anchor(int line, String name) {
        anchorLines.putIfAbsent(name.toLowerCase(Locale.ROOT), line);
    }

    /** For passages that share a line. */
    public void anchorOfPassage(int passage, String name) {
        anchorPassages.putIfAbsent(name.toLowerCase(Locale.ROOT), passage);
    }

    /** An anchor that other documents may name without naming this one. */
    public void label(int line, String name) {
        anchor(line, name);
        keys.add(DocumentFacts.labelKey(name));
    }

    public void alias(String name) {
        keys.add(DocumentFacts.aliasKey(name));
    }

    /** Headings with the same title are numbered as on GitHub. */
    public void headings(List<Heading> headings) {
        for (Heading heading : headings) {
            String slug = Heading.slug(heading.title());
            int earlier = headingsBySlug.merge(slug, 1, Integer::sum) - 1;
            anchor(heading.line(), earlier == 0 ? slug : slug + "-" + earlier);
        }
    }

    /** A document with these passages, and what was gathered. */
    public Extraction document(String language, List<Passage> passages, List<String> diagnostics) {
        return new Extraction(language, ContentKind.DOCS, passages, finish(passages), diagnostics);
    }

    LinkFacts finish(List<Passage> passages) {
        Map<String, Integer> anchors = new TreeMap<>(anchorPassages);
        anchorLines.forEach((name, line) -> anchors.put(name, PassageCollector.indexAt(passages, line)));
        String json = Json.write(new DocumentFacts(anchors, List.copyOf(mentions)));
        return new LinkFacts(
                json.getBytes(StandardCharsets.UTF_8),
                Set.copyOf(keys),
                Hashes.key(passages.isEmpty() + " " + anchors));
    }

    /** For a config file, any word of which may matter to the linkers of code, as a tsconfig.json's does. */
    public LinkFacts finishConfig(Lines text) {
        for (int line = 1; line <= text.count(); line++) {
            collect(VALUE, PATH_OR_QUALIFIED, Kind.VALUE, line, text.line(line));
        }
        return new LinkFacts(finish(List.of()).bytes(), Set.of(), Hashes.key(text.text()));
    }
}
