package dev.cairn.link.match;

import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.SetMultimap;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/** A folder's providers, by what they provide. */
final class Providers {
    /** More candidates than this say nothing about which is injected. */
    private static final int MOST_GUESSES = 4;

    record Choice(List<Endpoint> providers, Resolution resolution) {}

    private final Endpoints endpoints;
    private final ListMultimap<String, Endpoint> providers;

    /** By the modules that they include. */
    private final SetMultimap<String, String> applications = LinkedHashMultimap.create();

    Providers(Endpoints endpoints) {
        this.endpoints = endpoints;
        this.providers = Multimaps.index(endpoints.of(Endpoint.Role.PROVIDE), Endpoint::key);
        endpoints.of(Endpoint.Role.INCLUDE).forEach(part -> applications.put(part.key(), part.scope()));
    }

    Choice of(Endpoint wanted) {
        boolean inTest = TestPaths.isTest(endpoints.pathOf(wanted));
        boolean hinted = wanted.is(Endpoint.Trait.HINTED);
        Predicate<Endpoint> named = each -> wanted.qualifier().equals(each.qualifier());
        Predicate<Endpoint> own = each -> each.scope().equals(wanted.scope());
        List<Endpoint> found = Lists.filter(
                providers.get(wanted.key()),
                each -> each.chunk() != wanted.chunk()
                        && (hinted || wanted.qualifier().isEmpty() || named.test(each))
                        && !runApart(wanted, each)
                        && (inTest || !TestPaths.isTest(endpoints.pathOf(each))));
        found = applications.containsKey(wanted.scope()) ? found : preferring(found, own);
        boolean all = wanted.is(Endpoint.Trait.ALL);
        if (!all) {
            found = preferring(found, each -> each.is(Endpoint.Trait.PREFERRED));
            found = preferring(hinted ? preferring(found, named) : found, own);
        }
        long distinct = found.stream().map(Endpoint::chunk).distinct().count();
        boolean proven = (all || distinct == 1)
                && !wanted.is(Endpoint.Trait.GUESS)
                && found.stream().noneMatch(each -> each.is(Endpoint.Trait.GUESS));
        return new Choice(
                proven || distinct <= MOST_GUESSES ? found : List.of(),
                proven ? Resolution.RESOLVED : Resolution.NAME_ONLY);
    }

    /** Whether each is in some application, but none has both. */
    private boolean runApart(Endpoint wanted, Endpoint provider) {
        Set<String> first = applications.get(wanted.scope());
        Set<String> second = applications.get(provider.scope());
        return !first.isEmpty() && !second.isEmpty() && Collections.disjoint(first, second);
    }

    private static List<Endpoint> preferring(List<Endpoint> candidates, Predicate<Endpoint> test) {
        List<Endpoint> preferred = Lists.filter(candidates, test);
        return preferred.isEmpty() ? candidates : preferred;
    }
}
