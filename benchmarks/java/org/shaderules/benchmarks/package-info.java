/** Times rule sets beside their peers with JMH. It uses the product through {@code api} and {@code compare}. */
@NullMarked
package org.shaderules.benchmarks;

import org.jspecify.annotations.NullMarked;
