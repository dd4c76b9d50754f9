package org.shaderules.facts;

import org.shaderules.ir.Node;
import org.shaderules.ir.Routine;

/**
 * A function gives its caller a value through a parameter.
 *
 * @param inout whether the value that the caller put there matters too
 */
public record Output(Routine routine, Node parameter, boolean inout) {}
