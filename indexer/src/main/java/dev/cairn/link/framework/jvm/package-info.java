/**
 * The frameworks of Java and Kotlin: Spring, JAX-RS, and their clients and brokers.
 *
 * <p>Invariant: settings are those of an application as it starts by default, without an environment or a profile that
 * its files do not turn on.
 */
@NullMarked
package dev.cairn.link.framework.jvm;

import org.jspecify.annotations.NullMarked;
