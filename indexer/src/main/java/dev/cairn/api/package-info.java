/**
 * The requests and results of the tools. They are immutable, and through {@link dev.cairn.core.Json} they are the
 * tools' JSON, so a component is never renamed or removed. A null component is one that was not given or does not apply.
 */
@NullMarked
package dev.cairn.api;

import org.jspecify.annotations.NullMarked;
