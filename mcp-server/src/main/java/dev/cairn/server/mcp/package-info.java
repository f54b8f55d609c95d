/**
 * Speaks MCP for a {@link dev.cairn.api.Session}, in both protocol generations, on stdio and over HTTP.
 *
 * <p>Each request is routed by itself, so one connection may use both generations, and no state is kept between
 * requests. A request runs on a thread of its own; disposing of its reply's stream cancels the work.
 */
@NullMarked
package dev.cairn.server.mcp;

import org.jspecify.annotations.NullMarked;
