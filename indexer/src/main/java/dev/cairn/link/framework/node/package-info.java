/**
 * The frameworks and HTTP clients of JavaScript and TypeScript.
 *
 * <p>Invariant: names such as "get", "use" and "on" are everywhere, so a method's name alone proves nothing.
 */
@NullMarked
package dev.cairn.link.framework.node;

import org.jspecify.annotations.NullMarked;
