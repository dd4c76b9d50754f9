/** What a timing gives: a figure for each round, or the reason why it failed. */
@NullMarked
package org.shaderules.compare.timing;

import org.jspecify.annotations.NullMarked;
