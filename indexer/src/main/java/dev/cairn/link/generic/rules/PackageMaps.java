package dev.cairn.link.generic.rules;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** Reads the maps from specifiers to files: "exports" and "imports" in a package.json, and "paths" in a tsconfig.json. */
public final class PackageMaps {
    private PackageMaps() {}

    /** The files that a manifest names for a path within its package; "" is the package itself. */
    static List<String> exported(JsonNode manifest, String inner) {
        JsonNode exports = manifest.path("exports");
        List<String> files = targets(exports, inner.isEmpty() ? "." : "./" + inner);
        if (inner.isEmpty()) {
            if (exports.propertyStream().noneMatch(entry -> entry.getKey().startsWith("."))) {
                collect(exports, "", files);
            }
            List.of("source", "module", "main", "types").forEach(field -> collect(manifest.path(field), "", files));
        }
        return files;
    }

    /** Under every condition, in order. */
    static List<String> targets(JsonNode map, String specifier) {
        return targets(map, specifier, condition -> true);
    }

    /** Under some conditions, in order. Of several patterns, the one with the longest prefix counts. */
    public static List<String> targets(JsonNode map, String specifier, Predicate<String> holds) {
        JsonNode targets = map.path(specifier);
        String matched = "";
        int longest = targets.isMissingNode() ? -1 : Integer.MAX_VALUE;
        for (Map.Entry<String, JsonNode> entry : map.properties()) {
            String pattern = entry.getKey();
            int star = pattern.indexOf('*');
            if (star > longest
                    && specifier.length() >= pattern.length() - 1
                    && specifier.startsWith(pattern.substring(0, star))
                    && specifier.endsWith(pattern.substring(star + 1))) {
                longest = star;
                targets = entry.getValue();
                matched = specifier.substring(star, specifier.length() - (pattern.length() - star - 1));
            }
        }
        List<String> files = new ArrayList<>();
        collect(targets, matched, holds, files);
        return files;
    }

    /** A manifest mostly names build output, so the source that it is built from comes first. */
    static List<String> sourcesOf(String file) {
        String source = file.replaceFirst("^(\\./)?(dist|build|lib|out)/((esm|cjs|es|types)/)?", "src/")
                .replaceFirst("\\.d\\.[cm]?ts$", "");
        return List.of(source, file);
    }

    private static void collect(JsonNode target, String wildcard, List<String> files) {
        collect(target, wildcard, condition -> true, files);
    }

    private static void collect(JsonNode target, String wildcard, Predicate<String> holds, List<String> files) {
        if (target.isTextual()) {
            files.add(target.asText().replace("*", wildcard));
        }
        if (target.isArray()) {
            target.forEach(inner -> collect(inner, wildcard, holds, files));
        }
        target.propertyStream()
                .filter(entry -> holds.test(entry.getKey()))
                .forEach(entry -> collect(entry.getValue(), wildcard, holds, files));
    }
}
