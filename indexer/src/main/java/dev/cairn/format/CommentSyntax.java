package dev.cairn.format;

import dev.cairn.core.RelativePaths;
import dev.cairn.core.Texts;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Finds comments by their markers, in text that no grammar parses. Taking code for a comment would hide a use of a
 * name, so a marker that is not closed, or may be in a string, opens none.
 */
public final class CommentSyntax {
    private static final String LINE_END = "\n";
    private static final String MARKUP = "<!--";

    /** A server fills these in even within a comment of the page. */
    private static final Pattern TEMPLATE_TAG = Pattern.compile("\\{[{%]|<[%?]|[$#]\\{|@[\\w(]");

    private static final Pattern HASH_NAME =
            Pattern.compile("(?i)(?:(?:docker|container|make)file|\\.env|\\.\\w*ignore)(?:\\..*)?");

    private static final Map<String, CommentSyntax> BY_EXTENSION = new HashMap<>();

    static {
        code("#", "yaml yml toml env conf cfg cnf dockerfile mk cmake graphql gql r pl pm ex exs jl");
        code("#", "ps1 zsh fish nix bzl bazel service");
        code("# ;", "ini");
        code("# !", "properties");
        code("# // /*…*/", "tf tfvars hcl thrift");
        code("// /*…*/", "json jsonc json5 proto prisma dart groovy gradle scss less m mm zig sol mod");
        code("/*…*/", "css");
        code("-- /*…*/", "sql");
        code("--", "lua hs elm");
        markup(
                "",
                "xml xsd xsl xslt xhtml svg xaml axaml fxml plist resx config csproj props targets vue svelte astro");
        markup("@*…*@", "razor cshtml");
        markup("<%#…%> <%--…--%>", "erb ejs eex heex jsp aspx");
        markup("{{!--…--}} {{!…}}", "hbs handlebars mustache");
        markup("{#…#} {{/*…*/}} {%~comment~%}…endcomment", "html htm gohtml tmpl tpl jinja jinja2 j2 njk twig liquid");
    }

    private record Marker(String open, String close) {}

    private final List<Marker> markers;
    private final String firstCharacters;
    private final boolean hasStrings;

    /** Each marker is an opening, with "…" and its closing unless the line's end is that. "~" is a space. */
    private CommentSyntax(String table, boolean hasStrings) {
        this.markers = Texts.words(table).stream()
                .map(marker -> marker.replace('~', ' ').split("…", -1))
                .map(ends -> new Marker(ends[0], ends.length > 1 ? ends[1] : LINE_END))
                .toList();
        this.firstCharacters = String.join(
                "",
                markers.stream().map(marker -> marker.open().substring(0, 1)).toList());
        this.hasStrings = hasStrings;
    }

    public static Comments find(String path, String text) {
        Comments.Builder found = new Comments.Builder();
        find(path, text, found);
        return found.build();
    }

    public static void find(String path, String text, Comments.Builder found) {
        String extension = RelativePaths.extension(path);
        boolean isKnownByName = !BY_EXTENSION.containsKey(extension)
                && HASH_NAME.matcher(RelativePaths.name(path)).matches();
        CommentSyntax syntax = BY_EXTENSION.get(isKnownByName ? "conf" : extension);
        if (syntax != null) {
            syntax.scan(text, found);
        }
    }

    private void scan(String text, Comments.Builder found) {
        // Where each marker's closing was last found, so that no stretch is searched twice.
        int[] closings = new int[markers.size()];
        char quote = 0;
        for (int at = 0; at < text.length(); at++) {
            char here = text.charAt(at);
            if (quote != 0) {
                at += here == '\\' && !text.startsWith(LINE_END, at + 1) ? 1 : 0;
                quote = here == quote || here == '\n' ? 0 : quote;
            } else if (hasStrings && (here == '"' || here == '\'' || here == '`')) {
                quote = here;
            } else if (firstCharacters.indexOf(here) >= 0) {
                at = skipComment(text, at, closings, found);
            }
        }
    }

    /** Returns the last offset of the comment that opens here, or else the given one. */
    private int skipComment(String text, int at, int[] closings, Comments.Builder found) {
        for (int i = 0; i < markers.size(); i++) {
            Marker marker = markers.get(i);
            if (closings[i] < 0 || !opens(marker, text, at)) {
                continue;
            }
            closings[i] = text.indexOf(marker.close(), at + marker.open().length());
            if (closings[i] >= 0 || marker.close().equals(LINE_END)) {
                int end = closings[i] < 0
                        ? text.length()
                        : closings[i] + marker.close().length();
                if (!marker.open().equals(MARKUP)
                        || !TEMPLATE_TAG.matcher(text).region(at, end).find()) {
                    found.add(at, end);
                }
                return end - 1;
            }
        }
        return at;
    }

    private boolean opens(Marker marker, String text, int at) {
        if (!text.startsWith(marker.open(), at)) {
            return false;
        }
        int after = at + marker.open().length();
        boolean spaceFollows = after == text.length() || Character.isWhitespace(text.charAt(after));
        if (!hasStrings) {
            // A style sheet in a page may hold "{#id".
            return spaceFollows || !marker.open().equals("{#");
        }
        int before = at;
        while (before > 0 && (text.charAt(before - 1) == ' ' || text.charAt(before - 1) == '\t')) {
            before--;
        }
        // Within a line, "#" may be a colour, "//" part of a URL and "/*" of a glob.
        return before == 0
                || text.charAt(before - 1) == '\n'
                || (before < at && spaceFollows && !"!;".contains(marker.open()));
    }

    private static void code(String markers, String extensions) {
        CommentSyntax syntax = new CommentSyntax(markers, true);
        Texts.words(extensions).forEach(extension -> BY_EXTENSION.put(extension, syntax));
    }

    private static void markup(String markers, String extensions) {
        CommentSyntax syntax = new CommentSyntax(MARKUP + "…--> " + markers, false);
        Texts.words(extensions).forEach(extension -> BY_EXTENSION.put(extension, syntax));
    }
}
