package org.shaderules.engine;

import java.util.function.Supplier;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Limits;

/** Rule sets that run in turn, a session each. */
public final class Pipeline {
    public Report run(Dialect dialect, Supplier<Editor> editors, Limits limits) {
        return new Report();
    }
}
