package org.shaderules.source.facts;

import org.shaderules.source.Statement;

/** Later code asks whether a statement has returned, so the returns in it must raise the flag. */
public record Watched(Exit exit, Statement statement) {}
