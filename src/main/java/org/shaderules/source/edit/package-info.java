/** The verbs and builders that rules for source call. It uses {@code source} and {@code source.facts}. */
@NullMarked
package org.shaderules.source.edit;

import org.jspecify.annotations.NullMarked;
