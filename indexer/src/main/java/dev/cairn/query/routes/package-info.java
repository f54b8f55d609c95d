/** Finds the routes that a URL means, from a snapshot's endpoints. Thread-safe. */
@NullMarked
package dev.cairn.query.routes;

import org.jspecify.annotations.NullMarked;
