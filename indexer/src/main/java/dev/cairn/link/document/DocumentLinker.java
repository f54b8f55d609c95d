package dev.cairn.link.document;

import dev.cairn.api.ContentKind;
import dev.cairn.api.LinkType;
import dev.cairn.api.Resolution;
import dev.cairn.core.DocumentNames;
import dev.cairn.format.Passage;
import dev.cairn.format.document.CodeName;
import dev.cairn.format.document.DocumentFacts;
import dev.cairn.format.document.DocumentFacts.Kind;
import dev.cairn.format.document.DocumentFacts.Mention;
import dev.cairn.format.document.PassageCollector;
import dev.cairn.link.Link;
import dev.cairn.link.Linker;
import dev.cairn.link.Lists;
import dev.cairn.link.Project;
import dev.cairn.link.ProjectFile;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Links documents to each other and to the code that they name, and config files to the files and packages that they name. */
public final class DocumentLinker implements Linker {
    private static final Set<String> LANGUAGES = Set.of(
            "markdown",
            "mdx",
            "rst",
            "asciidoc",
            "html",
            "csv",
            "tsv",
            "image",
            "text",
            "json",
            "yaml",
            "toml",
            "properties",
            "xml");
    private static final Pattern BAD_ESCAPE = Pattern.compile("%(?!\\p{XDigit}{2})");
    private static final Pattern PLACE_IN_FILE = Pattern.compile("(?::\\d++|#L\\d++)[-:L\\d]*+$");

    @Override
    public int id() {
        return 3;
    }

    @Override
    public boolean links(String language) {
        return LANGUAGES.contains(language) || DocumentNames.isExtracted("document." + language);
    }

    @Override
    public List<Link> link(ProjectFile file, Project project) {
        List<Passage> passages = file.passages();
        if (passages.isEmpty()) {
            return List.of();
        }
        Set<Link> links = new LinkedHashSet<>();
        MentionResolver resolver =
                new MentionResolver(file, project, new FileFinder(project, file), new SymbolFinder(project));
        Map<Mention, List<MentionTarget>> resolved = new HashMap<>();
        for (Mention mention : DocumentFacts.read(file.facts()).mentions()) {
            int from = PassageCollector.indexAt(passages, mention.line());
            for (MentionTarget target :
                    resolved.computeIfAbsent(new Mention(mention.kind(), 0, mention.text()), resolver::resolve)) {
                boolean loop = target.file().path().equals(file.path())
                        && (mention.kind() == Kind.VALUE
                                || PassageCollector.opening(passages, target.passage())
                                        == PassageCollector.opening(passages, from));
                if (!loop) {
                    links.add(new Link(
                            from,
                            mention.line(),
                            typeOf(mention.kind(), target),
                            target.resolution(),
                            target.file(),
                            target.passage()));
                }
            }
        }
        return List.copyOf(links);
    }

    private static LinkType typeOf(Kind kind, MentionTarget target) {
        if (kind == Kind.VALUE) {
            return LinkType.NAMES;
        }
        if (target.file().kind() != ContentKind.DOCS) {
            return LinkType.DOCUMENTS;
        }
        return kind == Kind.WIKILINK ? LinkType.WIKILINK : LinkType.LINK;
    }

    private record MentionResolver(ProjectFile file, Project project, FileFinder files, SymbolFinder symbols) {
        List<MentionTarget> resolve(Mention mention) {
            String text = mention.text();
            int hash = text.indexOf('#');
            String place = hash < 0 ? text : text.substring(0, hash).strip();
            String anchor = hash < 0 ? "" : text.substring(hash + 1);
            return switch (mention.kind()) {
                case LINK ->
                    MentionTarget.in(
                            place.isEmpty() ? List.of(file) : files.linked(unescape(place.replaceFirst("\\?.*", ""))),
                            unescape(anchor),
                            project);
                case WIKILINK -> wikilink(place, anchor);
                case LABEL -> label(text);
                case CODE, IDENTIFIER -> code(text);
                case VALUE -> value(text);
            };
        }

        private List<MentionTarget> wikilink(String page, String heading) {
            List<ProjectFile> pages = page.isEmpty() ? List.of(file) : files.page(page);
            return pages.isEmpty() && CodeName.of(page).isUnmistakable()
                    ? symbols.find(CodeName.of(page))
                    : MentionTarget.in(pages, heading, project);
        }

        private List<MentionTarget> label(String label) {
            List<ProjectFile> defining = project.providing(DocumentFacts.labelKey(label));
            return MentionTarget.in(
                            defining.isEmpty() || defining.contains(file) ? List.of(file) : defining, label, project)
                    .stream()
                    .filter(target -> !defining.isEmpty() || target.passage() > 0)
                    .toList();
        }

        private List<MentionTarget> code(String text) {
            String path = PLACE_IN_FILE.matcher(text).replaceFirst("");
            List<ProjectFile> named = path.contains(".") || path.contains("/") ? files.named(path) : List.of();
            if (!named.isEmpty()) {
                return MentionTarget.in(
                        Lists.filter(named, other -> !other.path().equals(file.path())), "", project);
            }
            return symbols.find(CodeName.of(text));
        }

        private List<MentionTarget> value(String text) {
            String path = text.replaceFirst("^(?:classpath|file):/?", "").split(":", -1)[0];
            List<ProjectFile> named = path.startsWith("/") ? List.of() : files.named(path);
            if (!named.isEmpty() || path.startsWith("/")) {
                return MentionTarget.in(named, "", project);
            }
            CodeName name = CodeName.of(text);
            List<MentionTarget> symbol =
                    name.parts().size() > 1 && !text.contains("/") ? symbols.find(name) : List.of();
            if (!symbol.isEmpty() && symbol.get(0).resolution() == Resolution.RESOLVED) {
                return symbol;
            }
            return path.contains(".") || path.contains("/")
                    ? MentionTarget.in(files.module(path), "", project)
                    : List.of();
        }

        private static String unescape(String url) {
            return URLDecoder.decode(
                    BAD_ESCAPE.matcher(url).replaceAll("%25").replace("+", "%2B"), StandardCharsets.UTF_8);
        }
    }
}
