/**
 * Times several contestants in turn with JMH, in a JVM of their own. It knows nothing of shaders, and serves both the
 * comparison and the project's benchmarks. It is no part of the library's API.
 */
@NullMarked
package org.shaderules.compare.harness;

import org.jspecify.annotations.NullMarked;
