/** Requests, knowledge and working state of rules for source. It uses {@code source} and {@code facts}. */
@NullMarked
package org.shaderules.source.facts;

import org.jspecify.annotations.NullMarked;
