/** Turns a tree back into text, keeping the bytes, comments and macro uses that no edit reached. It uses {@code source}. */
@NullMarked
package org.shaderules.source.text;

import org.jspecify.annotations.NullMarked;
