/** The entry point, and what every Cairn process shares: the build's identity and the logging. */
@NullMarked
package dev.cairn.server;

import org.jspecify.annotations.NullMarked;
