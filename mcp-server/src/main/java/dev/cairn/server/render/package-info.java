/**
 * Turns results into replies: compact text for a model to read, or JSON, each within a budget of characters. Everything
 * here is a pure function.
 */
@NullMarked
package dev.cairn.server.render;

import org.jspecify.annotations.NullMarked;
