/** Times rule sets beside their peers with JMH. It uses the product through {@code api} alone. */
@NullMarked
package org.shaderules.benchmarks;

import org.jspecify.annotations.NullMarked;
