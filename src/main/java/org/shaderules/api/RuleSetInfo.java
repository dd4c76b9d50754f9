package org.shaderules.api;

import java.util.Arrays;
import java.util.List;
import org.shaderules.engine.sets.RuleSet;

/**
 * What a rule set says of itself.
 *
 * @param formats those that it has rules for
 * @param pipeline the sets that it runs in turn; empty for a set with rules of its own
 */
public record RuleSetInfo(
        String name, String summary, List<Format> formats, List<OptionInfo> options, List<String> pipeline) {
    static RuleSetInfo of(RuleSet set) {
        return new RuleSetInfo(
                set.name(),
                set.summary(),
                Arrays.stream(Format.values())
                        .filter(format -> set.has(format.dialect()))
                        .toList(),
                set.options().stream()
                        .map(option ->
                                new OptionInfo(option.name(), option.type(), option.byDefault(), option.description()))
                        .toList(),
                set.pipeline().stream().map(RuleSet::name).toList());
    }
}
