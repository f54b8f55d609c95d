package dev.cairn.link.siblings;

import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.link.Lists;
import dev.cairn.link.modules.Packages;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * What one folder offers to others, and asks of them.
 *
 * @param endpoints with the folder's name before each path, since a repository is named after its service
 */
public record Border(Endpoints endpoints, Packages packages) {
    public static Border of(Sibling folder) {
        Endpoints own = folder.catalog().endpoints();
        Map<Integer, String> paths = new HashMap<>();
        own.paths().forEach((file, path) -> paths.put(file, folder.name() + "/" + path));
        JoinedProject alone = new JoinedProject(List.of(folder));
        Packages packages = Packages.of(
                alone.project, Lists.map(folder.catalog().indexedFiles(), file -> alone.path(0, file.path())));
        UnaryOperator<List<Packages.Use>> unprefixed =
                uses -> Lists.map(uses, use -> new Packages.Use(use.system(), use.name(), alone.own(0, use.folder())));
        return new Border(
                new Endpoints(own.all(), paths),
                new Packages(unprefixed.apply(packages.built()), unprefixed.apply(packages.needed())));
    }

    /** Those that reach beyond their process. */
    List<Endpoint> open(Endpoint.Role role) {
        return Lists.filter(endpoints.of(role), each -> !each.is(Endpoint.Trait.IN_PROCESS));
    }
}
