package org.shaderules.api;

import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** Reads and writes GLSL. */
final class GlslDocument {
    private GlslDocument() {}

    @SuppressWarnings("DoNotCallSuggester")
    static Document read(Input input) {
        throw new Fault(Origin.UNKNOWN, "this build has no reader for " + input.format());
    }
}
