/**
 * The command line: one class per command, listed in {@link org.shaderules.cli.Main}, and the flags and reports that
 * commands share. It uses {@code api} and {@code cli.files}.
 */
@NullMarked
package org.shaderules.cli;

import org.jspecify.annotations.NullMarked;
