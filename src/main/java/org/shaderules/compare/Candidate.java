package org.shaderules.compare;

import java.io.Serializable;

/** One way to rewrite shaders, to be compared with others. */
public sealed interface Candidate extends Serializable permits RuleSets, SpirvOpt {
    /** What reports call it. */
    String name();
}
