package org.shaderules.compare;

import org.shaderules.api.Result;

/** What one candidate made of one shader. */
public sealed interface Outcome {
    /** The shader's name. */
    String shader();

    /** For spirv-opt, the result is that of reading its output, so it tells of no firing. */
    record Rewritten(String shader, Result result, Tally tally) implements Outcome {}

    /** The message is ready to show. */
    record Failed(String shader, String message) implements Outcome {}
}
