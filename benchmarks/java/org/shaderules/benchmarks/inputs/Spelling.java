package org.shaderules.benchmarks.inputs;

import java.util.List;
import java.util.stream.Collectors;

/** Where GLSL and WGSL write the same thing differently. A type is a width: 1 is a float, 2 to 4 a vector. */
enum Spelling {
    GLSL,
    WGSL;

    record Parameter(String name, int width, boolean output) {}

    String either(String glsl, String wgsl) {
        return this == GLSL ? glsl : wgsl;
    }

    String type(int width) {
        return width == 1 ? either("float", "f32") : "vec" + width + either("", "f");
    }

    String declaration(String name, int width, boolean mutable, String value) {
        return either(type(width), mutable ? "var" : "let") + " " + name + " = " + value + ";";
    }

    String signature(String name, List<Parameter> parameters, int resultWidth) {
        String list = parameters.stream().map(this::parameter).collect(Collectors.joining(", ", name + "(", ")"));
        return either(type(resultWidth) + " " + list, "fn " + list + " -> " + type(resultWidth));
    }

    String countingLoop(String counter, String limit) {
        return "for (%s %s = 0; %2$s < %s; %2$s++)".formatted(either("int", "var"), counter, limit);
    }

    String choice(String condition, String yes, String no) {
        return either("(%1$s ? %2$s : %3$s)", "select(%3$s, %2$s, %1$s)").formatted(condition, yes, no);
    }

    /** WGSL allows no implicit level of detail under a branch. */
    String sample(String texture, String at) {
        return either("texture(%s, %s)", "textureSampleLevel(%s, Linear, %s, 0.0)")
                .formatted(texture, at);
    }

    private String parameter(Parameter parameter) {
        String type = type(parameter.width());
        return parameter.output()
                ? either("out " + type + " " + parameter.name(), parameter.name() + ": ptr<function, " + type + ">")
                : either(type + " " + parameter.name(), parameter.name() + ": " + type);
    }
}
