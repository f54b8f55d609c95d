package dev.cairn.query.read;

import dev.cairn.core.RelativePaths;
import dev.cairn.query.FolderScope;
import dev.cairn.query.PathArgument;
import dev.cairn.query.PathArgument.Located;
import dev.cairn.query.cite.CitedFile;
import dev.cairn.query.cite.Part;
import dev.cairn.query.graph.TargetResolver;
import dev.cairn.query.map.FolderArgument;
import dev.cairn.query.routes.UrlTarget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Lets a citation stand where a search takes a prefix or a glob. It means the whole of its file. */
public final class PathFilter {
    /** Brackets are as often part of a name, and a question mark part of a URL. */
    private static final Pattern GLOB = Pattern.compile("[*{]|^[^:]*\\?");

    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}_-]+");

    private PathFilter() {}

    /** The cited file's absolute path, a glob for the folders that a word names, or else the argument as it is. */
    public static String of(String argument, List<FolderScope> scopes, Consumer<String> notes) {
        List<Located> literal = PathArgument.inside(argument, scopes);
        if (argument.isBlank()
                || GLOB.matcher(argument).find()
                || literal.stream().anyMatch(path -> isKnown(path.scope(), path.path()) || isPrefix(path))) {
            return argument;
        }
        boolean isWord = WORD.matcher(argument).matches();
        if (isWord && !FolderArgument.byEnding(argument, scopes).isEmpty()) {
            notes.accept("`path` is taken for every folder named %s.".formatted(argument));
            return "**/" + argument + "/**";
        }
        List<String> said = new ArrayList<>();
        List<CitedFile> files = CitedFile.find(argument, scopes, said::add);
        if (files.isEmpty() && !UrlTarget.looksLikeUrl(argument)) {
            files = new TargetResolver(scopes, said::add)
                    .find(argument).stream()
                            .map(target -> new CitedFile(
                                    target.scope(),
                                    target.scope()
                                            .catalog()
                                            .fileOf(target.chunks().get(0)),
                                    Part.WHOLE))
                            .distinct()
                            .toList();
        }
        if (files.isEmpty() || (isWord && files.size() > 1)) {
            return argument;
        }
        CitedFile cited = CitedFile.only(argument, files, scopes);
        said.forEach(notes);
        if (said.isEmpty()) {
            notes.accept("`path` is taken for the whole of %s."
                    .formatted(cited.file().path()));
        }
        return cited.scope().root().resolve(cited.file().path()).toString();
    }

    private static boolean isKnown(FolderScope scope, String path) {
        return !scope.catalog().census(path).isEmpty();
    }

    private static boolean isPrefix(Located prefix) {
        return prefix.scope().catalog().filesWithin(RelativePaths.parent(prefix.path())).stream()
                .anyMatch(file -> file.path().startsWith(prefix.path()));
    }
}
