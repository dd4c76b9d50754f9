package org.shaderules.api;

import java.util.List;

/**
 * What a rule set says of itself.
 *
 * @param formats those that it has rules for
 * @param pipeline the sets that it runs in turn; empty for a set with rules of its own
 */
public record RuleSetInfo(
        String name, String summary, List<Format> formats, List<OptionInfo> options, List<String> pipeline) {}
