/**
 * The viewer: a page for people, served on loopback, that calls the same tools as an agent does.
 *
 * <p>Requests run on Jetty's threads and share one session. Nothing is stored. Every address starts with a token that
 * lasts as long as the process.
 */
@NullMarked
package dev.cairn.server.viewer;

import org.jspecify.annotations.NullMarked;
