package org.shaderules.source.facts;

import org.shaderules.source.Variable;

/** The variable that says whether a function has returned. */
public record ReturnFlag(Exit exit, Variable flag) {}
