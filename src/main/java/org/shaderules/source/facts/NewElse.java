package org.shaderules.source.facts;

import org.shaderules.source.Statement;

/** A guard clause has been given what followed it as its {@code else}. */
public record NewElse(Statement clause) {}
