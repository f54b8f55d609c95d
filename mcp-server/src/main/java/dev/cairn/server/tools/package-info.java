/**
 * The tools, resources and prompts, each defined once for both protocol generations, both transports and the command
 * line. Definitions are immutable, and act only on the {@link dev.cairn.api.Session} that they are handed.
 */
@NullMarked
package dev.cairn.server.tools;

import org.jspecify.annotations.NullMarked;
