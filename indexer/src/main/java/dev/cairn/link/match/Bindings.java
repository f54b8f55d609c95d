package dev.cairn.link.match;

import com.google.common.base.Splitter;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import dev.cairn.catalog.Endpoint;
import dev.cairn.catalog.Endpoints;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** What a folder's exchanges pass on to its queues. */
final class Bindings {
    private static final Splitter WORDS = Splitter.on('.');

    private final ListMultimap<String, Endpoint> byExchange;

    Bindings(Endpoints endpoints) {
        byExchange = Multimaps.index(endpoints.of(Endpoint.Role.BIND), Endpoint::key);
    }

    /** An event's own channel, and those that it is passed on to. */
    Set<String> channelsOf(Endpoint event) {
        Set<String> channels = new LinkedHashSet<>(List.of(event.key()));
        for (Endpoint binding : byExchange.get(event.key())) {
            if (fits(event.qualifier(), binding.qualifier())) {
                channels.add(binding.scope());
            }
        }
        return channels;
    }

    /** In the pattern, "*" is one word and "#" any number. A part that is not known is taken to hold no dot. */
    static boolean fits(String routingKey, String pattern) {
        List<String> words = WORDS.splitToList(routingKey);
        // The numbers of words that the pattern so far can cover.
        BitSet covered = new BitSet();
        covered.set(0);
        for (String expected : WORDS.split(pattern)) {
            BitSet next = new BitSet();
            if (expected.equals("#") && !covered.isEmpty()) {
                next.set(covered.nextSetBit(0), words.size() + 1);
            }
            covered.stream()
                    .filter(i -> i < words.size() && (expected.equals("*") || expected.equals(words.get(i))))
                    .forEach(i -> next.set(i + 1));
            covered = next;
        }
        return covered.get(words.size());
    }
}
