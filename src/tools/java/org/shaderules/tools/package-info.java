/** Programs that maintainers run to regenerate committed files. They are no part of the product. */
@NullMarked
package org.shaderules.tools;

import org.jspecify.annotations.NullMarked;
