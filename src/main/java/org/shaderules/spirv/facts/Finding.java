package org.shaderules.spirv.facts;

import org.shaderules.ir.Node;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.Instruction;

/**
 * What an analysis has found in a function. An analysis runs only if some rule names its findings: when a session
 * begins, and again whenever no rule can fire and the function has changed. A finding goes when its subject is erased.
 */
public interface Finding extends Node {
    Instruction subject();

    @Override
    default Origin origin() {
        return subject().origin();
    }
}
