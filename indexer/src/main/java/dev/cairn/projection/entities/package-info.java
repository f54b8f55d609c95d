/**
 * The things that documents speak of: from their markup, and from a language model if one is configured.
 *
 * <p>Invariant: what follows from the catalog is committed together with the position that it reflects. A model's
 * answers are kept by the content that they are about, so that none is asked for twice. Any thread may read.
 */
@NullMarked
package dev.cairn.projection.entities;

import org.jspecify.annotations.NullMarked;
