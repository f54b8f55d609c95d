package dev.cairn.link.registry;

import com.google.common.collect.ImmutableListMultimap;
import dev.cairn.link.framework.Framework;

/** The list of frameworks. */
final class Frameworks {
    /** By the family of the languages that they are used from. */
    static final ImmutableListMultimap<String, Framework> BY_FAMILY = ImmutableListMultimap.<String, Framework>builder()
            // JVM

            // .NET

            // Python

            // Node

            // Go, Rust, Ruby and PHP

            .build();

    private Frameworks() {}
}
