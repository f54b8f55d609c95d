package dev.cairn.link.match;

import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.api.Resolution;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import dev.cairn.core.TestPaths;
import dev.cairn.link.Lists;
import java.util.Collection;
import java.util.List;

/** A folder's consumers, by what they listen to. */
public final class Channels {
    private final Endpoints endpoints;
    private final ListMultimap<String, Endpoint> consumers;
    private final Bindings bindings;

    public Channels(Endpoints endpoints) {
        this.endpoints = endpoints;
        this.consumers = Multimaps.index(endpoints.of(Endpoint.Role.CONSUME), Endpoint::key);
        this.bindings = new Bindings(endpoints);
    }

    /** A channel whose name is not known has none. */
    public List<Endpoint> receiving(Endpoint event) {
        if (event.key().contains(Endpoint.UNKNOWN)) {
            return List.of();
        }
        // A consumer in a test listens only while that test runs.
        return Lists.filter(
                bindings.channelsOf(event).stream()
                        .flatMap(channel -> consumers.get(channel).stream())
                        .toList(),
                consumer -> consumer.file() == event.file() || !TestPaths.isTest(endpoints.pathOf(consumer)));
    }

    /** The keys of the consumers that an event may reach. */
    public Collection<String> channelsOf(Endpoint event) {
        return bindings.channelsOf(event);
    }

    public static Resolution resolution(Endpoint event, Endpoint consumer) {
        return event.is(Endpoint.Trait.GUESS) || consumer.is(Endpoint.Trait.GUESS)
                ? Resolution.NAME_ONLY
                : Resolution.RESOLVED;
    }
}
