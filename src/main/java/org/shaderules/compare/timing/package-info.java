/**
 * Times several contestants in turn with JMH, in a JVM of their own. It knows nothing of shaders, and serves both the
 * comparison and the project's benchmarks.
 */
@NullMarked
package org.shaderules.compare.timing;

import org.jspecify.annotations.NullMarked;
