package org.shaderules.engine.sets;

import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** A rule file is wrong, at an origin in that file; or a rule went wrong on a shader, at an origin in the shader. */
public class RuleFault extends Fault {
    public RuleFault(Origin origin, String message) {
        super(origin, message);
    }

    public RuleFault(Origin origin, String message, Throwable cause) {
        super(origin, message);
        initCause(cause);
    }
}
