/**
 * Makes the class-data archives that halve the time that a front and an engine take to start. The launcher runs it once
 * for each build and Java version, in the background. An archive appears whole or not at all, and nothing needs one.
 */
@NullMarked
package dev.cairn.server.training;

import org.jspecify.annotations.NullMarked;
