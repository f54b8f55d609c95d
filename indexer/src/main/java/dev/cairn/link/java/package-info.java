/**
 * Resolves Java references by types, without the project's build or dependencies.
 *
 * <p>The file being linked is parsed in full and walked once. Every other file is known only by its stub, which for
 * Kotlin and Scala is made from its facts. The JDK is known by reflection, and a few libraries by partial stubs. Any
 * other class is {@link dev.cairn.link.java.JType.External}, and gets no edges; what comes out of it gives guesses.
 * {@link dev.cairn.link.java.JavaLibraryLinker} makes the same walk for one query, with source jars in view.
 *
 * <p>Invariant: stubs are immutable, follow from one text alone and are shared between threads. Symbols belong to one
 * {@link dev.cairn.link.Project} and hold nothing that was learnt from a look-up: all such knowledge lies in the
 * project's memos, so that each file that uses it is linked again when it changes. Nothing here is stored.
 */
@NullMarked
package dev.cairn.link.java;

import org.jspecify.annotations.NullMarked;
