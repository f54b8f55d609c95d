/**
 * The calls that a framework makes: routes, requests, events and injection. See docs/frameworks.md.
 *
 * <p>Invariant: a {@link dev.cairn.link.framework.Framework} says only what one file declares, as endpoints, and
 * {@code link.match} puts the files together. It parses a file only after the stored facts show that it may be used there.
 */
@NullMarked
package dev.cairn.link.framework;

import org.jspecify.annotations.NullMarked;
