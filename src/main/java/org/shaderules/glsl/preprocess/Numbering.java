package org.shaderules.glsl.preprocess;

import org.shaderules.ir.Origin;

/**
 * How a stretch of a file is named and numbered, which {@code #line} changes.
 *
 * @param sourceString the value of {@code __FILE__}
 */
record Numbering(SourceFile file, String name, int shift, int sourceString) {
    int line(int offset) {
        return file.line(offset) + shift;
    }

    Origin origin(int offset) {
        Origin physical = file.origin(offset);
        return new Origin(name, Math.max(1, physical.line() + shift), physical.column(), physical.detail());
    }
}
