/**
 * The library: build a {@link org.shaderules.api.Shaderules} once, then rewrite shaders from any thread. It joins the
 * readers and writers to the engine, and no type of theirs shows in it.
 */
@NullMarked
package org.shaderules.api;

import org.jspecify.annotations.NullMarked;
