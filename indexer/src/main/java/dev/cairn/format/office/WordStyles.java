package dev.cairn.format.office;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What a Word paragraph takes from its style: the level of a heading, and a list's numbers. */
final class WordStyles {
    private static final int LONGEST_CHAIN = 20;
    private static final int BODY_OUTLINE_LEVEL = 9;
    private static final Pattern HEADING = Pattern.compile("(?i)heading ?([1-9])|title");

    /** A paragraph's own properties, or a style's, by their names in the file. */
    private final Map<String, Map<String, String>> styles = new HashMap<>();

    void add(Element part) {
        for (Element style : part.select("*|style")) {
            Map<String, String> properties = new HashMap<>();
            for (Element property : style.select("*|name, *|basedOn, *|outlineLvl, *|numId, *|ilvl")) {
                properties.putIfAbsent(property.tag().localName(), WebPages.attribute(property, "val"));
            }
            styles.put(WebPages.attribute(style, "styleId"), properties);
        }
    }

    /** A paragraph's property, or else that of its style or of one that this is based on. */
    @Nullable
    String property(Map<String, String> paragraph, String name) {
        return chain(paragraph)
                .map(properties -> properties.get(name))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** A style's id is translated with Word, but its name is not. 0 for body text. */
    int headingLevel(Map<String, String> paragraph) {
        for (Map<String, String> properties : chain(paragraph).toList()) {
            Matcher name = HEADING.matcher(properties.getOrDefault("name", ""));
            if (name.matches()) {
                return name.group(1) == null ? 1 : Integer.parseInt(name.group(1));
            }
            String outline = properties.getOrDefault("outlineLvl", "");
            if (outline.matches("\\d")) {
                return (Integer.parseInt(outline) + 1) % (BODY_OUTLINE_LEVEL + 1);
            }
        }
        return 0;
    }

    private Stream<Map<String, String>> chain(Map<String, String> paragraph) {
        List<Map<String, String>> chain = new ArrayList<>(List.of(paragraph));
        for (String id = paragraph.get("pStyle"); id != null && chain.size() < LONGEST_CHAIN; ) {
            Map<String, String> style = styles.getOrDefault(id, Map.of("name", id));
            chain.add(style);
            id = style.get("basedOn");
        }
        return chain.stream();
    }
}
