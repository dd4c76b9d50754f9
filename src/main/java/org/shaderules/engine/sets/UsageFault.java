package org.shaderules.engine.sets;

import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;

/** The caller named a set or an option that does not exist, or gave a value of the wrong type. */
public final class UsageFault extends Fault {
    public UsageFault(String message) {
        super(Origin.UNKNOWN, message);
    }
}
