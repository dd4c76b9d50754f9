package org.shaderules.benchmarks.inputs;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;
import org.shaderules.benchmarks.inputs.Spelling.Parameter;

/**
 * One post-processing fragment shader of about a given number of SPIR-V instructions. Like those that ship, most of
 * its text is a pasted library that it does not use: settings, macros, comments, other configurations and helpers.
 */
final class EffectShader {
    /** What the interface, types and constants of the smallest shader compile to. */
    private static final int FIXED_INSTRUCTIONS = 70;

    /** Authors call small helpers again and again, and large ones once. */
    private static final int LARGEST_REPEATED_CALLEE = 760;

    private static final List<String> TEXTURES = List.of("Source", "Source", "Source", "Original", "Feedback");

    record Function(String name, List<Parameter> parameters, int width, int inlinedSize) {}

    private final Vocabulary dice;
    private final Spelling spelling;
    private final List<String> settings;
    private final List<Function> repeatable = new ArrayList<>();
    private final Deque<Function> uncalled = new ArrayDeque<>();
    private final StringBuilder text = new StringBuilder();
    private final int instructions;

    private EffectShader(long seed, int instructions, Spelling spelling) {
        this.dice = new Vocabulary(seed);
        this.spelling = spelling;
        this.instructions = instructions;
        this.settings = Stream.generate(dice::setting)
                .limit(Math.min(60, 1 + instructions / 130))
                .toList();
    }

    /** The library is about {@code libraryRatio} times the size of the code that runs. */
    static String write(long seed, int instructions, double libraryRatio, Spelling spelling) {
        EffectShader shader = new EffectShader(seed, instructions, spelling);
        shader.text.append(EffectInterface.header(shader.settings, shader.dice, spelling));
        shader.library((int) (libraryRatio * (instructions + 600)));
        shader.program();
        return shader.text.toString();
    }

    Vocabulary dice() {
        return dice;
    }

    Spelling spelling() {
        return spelling;
    }

    int width() {
        return dice.among(List.of(1, 1, 1, 2, 2, 3, 3, 3, 4));
    }

    String setting() {
        return spelling.either("", "params.") + dice.among(settings);
    }

    String sample(String at) {
        String texture = dice.among(TEXTURES);
        String sample = spelling.sample(texture, at);
        return dice.chance(0.3) ? spelling.either("FETCH(" + texture + ", " + at + ")", sample) : sample;
    }

    boolean hasFunctions() {
        return !repeatable.isEmpty();
    }

    Function callee() {
        return !uncalled.isEmpty() && dice.chance(0.4) ? uncalled.getLast() : repeatedCallee();
    }

    Function repeatedCallee() {
        return dice.among(repeatable);
    }

    void noteCalled(Function callee) {
        uncalled.remove(callee);
    }

    private void library(int size) {
        for (int written = 0; written < size; ) {
            switch (dice.below(8)) {
                case 0 -> text.append(EffectInterface.macros(dice, spelling));
                case 1 -> text.append(EffectInterface.essay(dice));
                case 2 -> written += configurations();
                default -> written += helper((int) (70 * dice.spread(1)));
            }
        }
        repeatable.clear();
        uncalled.clear();
    }

    /** Two helpers under a conditional; WGSL, which has none, keeps both. Nothing may call either. */
    private int configurations() {
        List<Function> callable = List.copyOf(repeatable);
        List<Function> pending = List.copyOf(uncalled);
        String test = dice.chance(0.5) ? "#ifdef USE_" + dice.setting() : "#if QUALITY > 2 && !defined(LOW_POWER)";
        int size = 0;
        for (String directive : List.of(test, "#else")) {
            text.append(spelling.either(directive + "\n", ""));
            size += helper((int) (90 * dice.spread(0.8)));
            repeatable.subList(callable.size(), repeatable.size()).clear();
            uncalled.clear();
            uncalled.addAll(pending);
        }
        text.append(spelling.either("#endif\n\n", ""));
        return size;
    }

    private void program() {
        int budget = Math.max(0, instructions - FIXED_INSTRUCTIONS);
        int helpers = (int) (0.0212 * Math.pow(budget, 0.78) * dice.spread(0.3) + 0.5);
        // The first helpers are the small utilities that the later ones share.
        for (int i = 0, left = budget * 2 / 3; i < helpers; i++) {
            double share = i < helpers * 0.4 ? Math.min(60, left / helpers) : (double) left / (helpers - i);
            int size = helper((int) Math.min(left, share * dice.spread(0.7)));
            left = Math.max(0, left - size);
            budget -= size;
        }
        EffectBody body = new EffectBody(this, 4);
        body.see("vTexCoord", 2);
        body.see("centre", 4);
        body.statements(budget - 30 * uncalled.size(), false);
        while (!uncalled.isEmpty()) {
            body.call(uncalled.getLast());
        }
        body.finish(spelling.either("FragColor = ", "return "));
        text.append(EffectInterface.mainStart(spelling)).append(body.text()).append("}\n");
    }

    /** Gives the instructions that it spent. */
    private int helper(int size) {
        int width = width();
        EffectBody body = new EffectBody(this, width);
        List<Parameter> parameters = new ArrayList<>();
        for (int count = 1 + dice.below(size < 40 ? 2 : 4); count > 0; count--) {
            parameters.add(body.parameter(false));
        }
        if (dice.chance(0.1)) {
            parameters.add(body.parameter(true));
            body.assign(parameters.get(parameters.size() - 1));
        }
        body.statements(size - 35, size > 25 && dice.chance(0.17));
        body.finish("return ");
        Function function = new Function(dice.function(), parameters, width, body.inlinedSize());
        if (dice.chance(0.6)) {
            text.append("// ").append(dice.remark()).append('\n');
        }
        text.append(spelling.signature(function.name(), parameters, width));
        text.append(spelling.either("\n{\n", " {\n")).append(body.text()).append("}\n\n");
        uncalled.add(function);
        if (function.inlinedSize() <= LARGEST_REPEATED_CALLEE) {
            repeatable.add(function);
        }
        return body.size() + 8 + 3 * parameters.size();
    }
}
