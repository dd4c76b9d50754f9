/**
 * The command line's dealings with the file system: finding inputs, confining includes, and writing outputs without
 * ever damaging a file. It knows nothing of flags or of the terminal, and uses only {@code api}.
 */
@NullMarked
package org.shaderules.cli.files;

import org.jspecify.annotations.NullMarked;
