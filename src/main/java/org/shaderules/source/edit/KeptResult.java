package org.shaderules.source.edit;

/** A result must not stand in the place of its call, so it goes through a local. */
public record KeptResult(CallResult result) {}
