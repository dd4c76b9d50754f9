/** Writes a comparison's findings as a table, as JSON and as a page. It uses {@code compare} and {@code api}. */
@NullMarked
package org.shaderules.compare.report;

import org.jspecify.annotations.NullMarked;
