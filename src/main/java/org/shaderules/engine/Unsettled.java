package org.shaderules.engine;

import org.shaderules.engine.sets.RuleFault;
import org.shaderules.ir.Origin;

/** A set was stopped because it kept firing. */
final class Unsettled extends RuleFault {
    Unsettled(Origin origin, String message) {
        super(origin, message);
    }
}
