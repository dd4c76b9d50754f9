/** Requests, knowledge and decisions that rules of both dialects derive. It uses only {@code ir}. */
@NullMarked
package org.shaderules.facts;

import org.jspecify.annotations.NullMarked;
