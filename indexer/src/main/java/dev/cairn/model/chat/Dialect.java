package dev.cairn.model.chat;

import dev.cairn.model.provider.Endpoint;
import dev.cairn.model.provider.ProviderFailure;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How one model on one server must be asked. It starts as what most servers take, and follows what this one says.
 *
 * @param thinkLevel for an Ollama model that takes a level instead of {@code think: false}
 */
record Dialect(Set<Need> needs, @Nullable String thinkLevel) {
    static final Dialect COMMON = new Dialect(Set.of(), null);
    static final String LOW = "low";

    /** A departure from the common request. */
    enum Need {
        MAX_COMPLETION_TOKENS,
        NO_TEMPERATURE,
        NO_SYSTEM_MESSAGE,
        NO_STREAM,
        /** Its reasoning cannot be switched off, and counts against the reply's limit. */
        ROOM_TO_REASON
    }

    boolean has(Need need) {
        return needs.contains(need);
    }

    Dialect with(Need need) {
        Set<Need> more = EnumSet.of(need);
        more.addAll(needs);
        return new Dialect(more, thinkLevel);
    }

    Dialect thinkingAt(String level) {
        return new Dialect(needs, level).with(Need.ROOM_TO_REASON);
    }

    /** For an Ollama model that reasoned when it was told not to. */
    Dialect afterReasoning() {
        return has(Need.ROOM_TO_REASON) ? this : thinkingAt(LOW);
    }

    /** Without the part of the request that the server names in its refusal; empty if it names none. */
    Optional<Dialect> after(ProviderFailure failure, Endpoint endpoint) {
        if (failure.kind() != ProviderFailure.Kind.REFUSED || failure.blamesLength()) {
            return Optional.empty();
        }
        if (endpoint.provider().equals(Endpoint.OLLAMA)) {
            return failure.mentions("\\bthink(ing)?\\b")
                    ? Optional.of(thinkLevel == null ? thinkingAt(LOW) : new Dialect(needs, null))
                    : Optional.empty();
        }
        return Stream.of(Need.values())
                .filter(need -> !has(need) && isAskedFor(need, failure))
                .findFirst()
                .map(need -> need == Need.MAX_COMPLETION_TOKENS ? with(need).with(Need.ROOM_TO_REASON) : with(need));
    }

    private static boolean isAskedFor(Need need, ProviderFailure refusal) {
        return switch (need) {
            case MAX_COMPLETION_TOKENS ->
                refusal.mentions("max_completion_tokens")
                        || (refusal.mentions("max_tokens")
                                && refusal.mentions("support|unrecogni|unknown|deprecated|not (allowed|permitted)"));
            case NO_TEMPERATURE -> refusal.mentions("temperature");
            case NO_SYSTEM_MESSAGE -> refusal.mentions("'system'|(system|developer) (role|message|prompt|instruction)");
            case NO_STREAM -> refusal.mentions("\\bstream");
            case ROOM_TO_REASON -> false;
        };
    }
}
