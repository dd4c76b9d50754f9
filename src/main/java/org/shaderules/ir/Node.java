package org.shaderules.ir;

/** A part of a shader that rules can match. Nodes are equal only to themselves. */
public interface Node {
    /** Where it was read. A node that a rule made has the place of what it stands for. */
    Origin origin();
}
