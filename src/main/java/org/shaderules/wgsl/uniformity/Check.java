package org.shaderules.wgsl.uniformity;

import org.shaderules.source.Attribute;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.Parameter;
import org.shaderules.source.SourceNode;
import org.shaderules.source.Struct;
import org.shaderules.source.Variable;
import org.shaderules.source.Word;
import org.shaderules.wgsl.types.Overload;
import org.shaderules.wgsl.types.Trait;

/** One kind of call that needs uniform control flow. Compilers differ in which they enforce, so each is analysed alone. */
enum Check {
    BARRIERS(Trait.BARRIER, ""),
    DERIVATIVES(Trait.DERIVATIVE, "derivative_uniformity"),
    /** As a compiler without the {@code subgroup_uniformity} feature sees them: the whole workgroup must agree. */
    SUBGROUP_CALLS(Trait.SUBGROUP, "subgroup_uniformity"),
    SUBGROUP_CALLS_WITHIN_A_SUBGROUP(Trait.SUBGROUP, "subgroup_uniformity");

    private final Trait trait;
    private final String rule;

    Check(Trait trait, String rule) {
        this.trait = trait;
        this.rule = rule;
    }

    boolean concerns(Overload builtin) {
        return builtin.is(trait);
    }

    /** Whether a failure is an error under a {@code diagnostic} attribute or directive, given whether it is one outside. */
    boolean enforcedUnder(SourceNode filter, boolean outside) {
        if (filter.firstChild() instanceof Word severity
                && severity.nextSibling() instanceof Word named
                && named.text().equals(rule)) {
            return severity.text().equals("error");
        }
        return outside;
    }

    boolean varies(Overload builtin) {
        return builtin.is(Trait.VARYING) && !(this == SUBGROUP_CALLS_WITHIN_A_SUBGROUP && builtin.is(Trait.GATHERING));
    }

    boolean uniformInput(Parameter input, Function entryPoint) {
        boolean compute = !"fragment".equals(entryPoint.stage());
        return input.type() instanceof Struct struct
                ? struct.fields().stream().allMatch(field -> uniformBuiltIn(field, compute))
                : uniformBuiltIn(input, compute);
    }

    private boolean uniformBuiltIn(Variable input, boolean compute) {
        Attribute attribute = input.attribute("builtin");
        Expression name = attribute == null ? null : attribute.value();
        return switch (name instanceof Word word ? word.text() : "") {
            case "workgroup_id", "num_workgroups", "num_subgroups" -> true;
            case "subgroup_size" -> compute || this == SUBGROUP_CALLS_WITHIN_A_SUBGROUP;
            case "subgroup_id" -> this == SUBGROUP_CALLS_WITHIN_A_SUBGROUP;
            default -> false;
        };
    }
}
