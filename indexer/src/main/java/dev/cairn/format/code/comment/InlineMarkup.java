package dev.cairn.format.code.comment;

import dev.cairn.core.Texts;
import java.util.Collection;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the inline markup of doc comments into plain words. */
final class InlineMarkup {
    private static final Set<String> TAGS = Texts.wordSet("""
            a b i p br em tt ul ol li dl dt dd td th tr h1 h2 h3 h4 h5 hr c code pre div span img sup sub var cite
            table strong blockquote caption para list item term description summary remarks value inheritdoc
            """);
    private static final Pattern BRACKETED = Pattern.compile("\\[`?([A-Za-z_][\\w.:]+)`?](?![(\\[:])");
    private static final int LONGEST_TAG = 400;

    private InlineMarkup() {}

    /** One line of prose. The targets of its links are added to {@code links}. */
    static String plain(String text, Collection<String> links) {
        StringBuilder plain = new StringBuilder(text.length());
        int at = 0;
        while (at < text.length()) {
            char next = text.charAt(at);
            int after = at;
            if (next == '{' && text.startsWith("{@", at)) {
                after = inlineTag(text, at, plain, links);
            } else if (next == '<') {
                after = afterHtmlTag(text, at);
            } else if (next == '[' && (at == 0 || text.charAt(at - 1) == ' ')) {
                addBracketedLink(text, at, links);
            }
            if (after == at) {
                append(plain, next);
                after++;
            }
            at = after;
        }
        return unescape(plain.toString().strip());
    }

    private static void append(StringBuilder plain, char next) {
        if (next > ' ') {
            plain.append(next);
        } else if (!plain.isEmpty() && plain.charAt(plain.length() - 1) != ' ') {
            plain.append(' ');
        }
    }

    /** Reads a link or another tag in braces; returns {@code start} if the tag is not closed. */
    private static int inlineTag(String text, int start, StringBuilder plain, Collection<String> links) {
        int depth = 0;
        for (int at = start; at < Math.min(text.length(), start + LONGEST_TAG); at++) {
            depth += text.charAt(at) == '{' ? 1 : text.charAt(at) == '}' ? -1 : 0;
            if (depth == 0) {
                String tag = text.substring(start + 2, at);
                String content = tag.substring(wordEnd(tag)).strip();
                if (tag.startsWith("link")) {
                    String target = content.substring(0, wordEnd(content));
                    links.add(target);
                    content = target.length() < content.length() ? content.substring(target.length() + 1) : target;
                    content = content.startsWith("#") || content.startsWith("|") ? content.substring(1) : content;
                }
                for (int i = 0; i < content.length(); i++) {
                    append(plain, content.charAt(i));
                }
                return at + 1;
            }
        }
        return start;
    }

    /** Go, Rust and Kotlin link to a symbol by putting its name in square brackets. */
    private static void addBracketedLink(String text, int start, Collection<String> links) {
        Matcher link = BRACKETED.matcher(text).region(start, Math.min(text.length(), start + LONGEST_TAG));
        if (link.lookingAt()) {
            links.add(link.group(1));
        }
    }

    /** Where the first word ends. Spaces within brackets do not end it. */
    static int wordEnd(String text) {
        int depth = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            depth += "({[<".indexOf(next) >= 0 ? 1 : ")}]>".indexOf(next) >= 0 && depth > 0 ? -1 : 0;
            if (depth == 0 && next <= ' ') {
                return at;
            }
        }
        return text.length();
    }

    /** Only known tags count, so that {@code List<T>} stays. */
    private static int afterHtmlTag(String text, int start) {
        int from = text.startsWith("</", start) ? start + 2 : start + 1;
        int to = from;
        while (to < text.length() && Character.isLetterOrDigit(text.charAt(to))) {
            to++;
        }
        if (TAGS.contains(text.substring(from, to))) {
            for (int at = to; at < Math.min(text.length(), to + LONGEST_TAG); at++) {
                if (text.charAt(at) == '>') {
                    return at + 1;
                }
            }
        }
        return start;
    }

    static String unescape(String text) {
        return text.indexOf('&') < 0
                ? text
                : text.replace("&lt;", "<")
                        .replace("&gt;", ">")
                        .replace("&quot;", "\"")
                        .replace("&nbsp;", " ")
                        .replace("&#64;", "@")
                        .replace("&amp;", "&");
    }
}
