package org.shaderules.api;

import java.util.List;
import java.util.Map;

/**
 * A fact as rules see it.
 *
 * @param label its type and a number, such as {@code Call#12}, by which other facts' properties refer to it
 * @param types those that a pattern can match it by, its own first
 * @param properties by name, with their values written out
 * @param derived whether it is a rule's finding or an option, as opposed to a part of the shader
 */
public record Fact(String label, List<String> types, Map<String, String> properties, Place place, boolean derived) {}
