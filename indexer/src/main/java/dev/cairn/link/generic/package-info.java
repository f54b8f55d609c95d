/** The linker of all parsed languages. It joins the resolver, which names no language, to the rules of each. */
@NullMarked
package dev.cairn.link.generic;

import org.jspecify.annotations.NullMarked;
