package org.shaderules.engine;

import org.shaderules.ir.Origin;

/**
 * Why a rule never fired.
 *
 * @param origin in its rule file: the first pattern that matched nothing
 */
public record IdleRule(String rule, String reason, Origin origin) {}
