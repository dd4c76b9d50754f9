package org.shaderules.facts;

import org.shaderules.ir.Node;

/** The set named {@code transform} must leave {@code subject} alone. Those left at the end are the "why not" report. */
public record Veto(String transform, Node subject, String reason) {}
