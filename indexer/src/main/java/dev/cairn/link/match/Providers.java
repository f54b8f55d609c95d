package dev.cairn.link.match;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import java.util.List;
import java.util.function.Predicate;

/** A folder's providers, by what they provide. */
final class Providers {
    /** More candidates than this say nothing about which is injected. */
    private static final int MOST_GUESSES = 4;

    record Choice(List<Endpoint> providers, Resolution resolution) {}

    private final Endpoints endpoints;
    private final ListMultimap<String, Endpoint> providers;

    Providers(Endpoints endpoints) {
        this.endpoints = endpoints;
        this.providers = Multimaps.index(endpoints.of(Endpoint.Role.PROVIDE), Endpoint::key);
    }

    Choice of(Endpoint wanted) {
        boolean inTest = TestPaths.isTest(endpoints.pathOf(wanted));
        List<Endpoint> found = Lists.filter(
                providers.get(wanted.key()),
                each -> each.chunk() != wanted.chunk()
                        && (wanted.qualifier().isEmpty() || wanted.qualifier().equals(each.qualifier()))
                        && (inTest || !TestPaths.isTest(endpoints.pathOf(each))));
        found = preferring(found, each -> each.scope().equals(wanted.scope()));
        boolean all = wanted.is(Endpoint.Trait.ALL);
        found = all ? found : preferring(found, each -> each.is(Endpoint.Trait.PREFERRED));
        long distinct = found.stream().map(Endpoint::chunk).distinct().count();
        boolean proven = (all || distinct == 1)
                && !wanted.is(Endpoint.Trait.GUESS)
                && found.stream().noneMatch(each -> each.is(Endpoint.Trait.GUESS));
        return new Choice(
                proven || distinct <= MOST_GUESSES ? found : List.of(),
                proven ? Resolution.RESOLVED : Resolution.NAME_ONLY);
    }

    private static List<Endpoint> preferring(List<Endpoint> candidates, Predicate<Endpoint> test) {
        List<Endpoint> preferred = Lists.filter(candidates, test);
        return preferred.isEmpty() ? candidates : preferred;
    }
}
