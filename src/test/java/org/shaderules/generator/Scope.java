package org.shaderules.generator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/** The names in sight while a program is written, and how much more it may cost. */
final class Scope {
    /** Few names, so that they shadow one another; some are the globals' and functions', and some a rewriter's own. */
    private static final List<String> NAMES =
            List.of("a", "b", "x", "y", "result", "returned", "value", "done", "tmp", "x_1", "g0", "g1", "f0", "f1");

    /** The CPU device's compile time grows quickly with inlined size, and it cuts off long runs. */
    private static final int LARGEST_PASTED_SIZE = 700;

    private static final int MOST_WORK = 20_000;

    /**
     * @param text how it is read and written, which for a pointer is not its name
     * @param root what it names storage of: itself unless it is a pointer to another local
     */
    record Variable(String name, String text, Type type, boolean writable, boolean global, Object root) {
        Variable(String name, String text, Type type, boolean writable, boolean global) {
            this(name, text, type, writable, global, new Object());
        }
    }

    enum Mode {
        IN,
        OUT,
        INOUT
    }

    record Parameter(String name, Type type, Mode mode) {}

    /** {@code results} has no type or one. Size and work count nodes, calls inlined and, for work, loops unrolled. */
    record Function(String name, List<Type> results, List<Parameter> parameters, int size, int work) {}

    private final Deque<List<Variable>> blocks = new ArrayDeque<>(List.of(new ArrayList<>()));
    private final List<Function> functions = new ArrayList<>();
    private int trips = 1;
    private int pasted;
    private int work;

    <T> T nested(Supplier<T> inside) {
        blocks.addLast(new ArrayList<>());
        T result = inside.get();
        blocks.removeLast();
        return result;
    }

    <T> T repeated(int times, Supplier<T> inside) {
        trips *= times;
        T result = nested(inside);
        trips /= times;
        return result;
    }

    boolean inLoop() {
        return trips > 1;
    }

    void declare(Variable variable) {
        blocks.getLast().add(variable);
    }

    /** A name that the innermost block does not have yet. */
    String newName(Dice dice) {
        String name = dice.among(NAMES);
        while (blocks.getLast().stream().map(Variable::name).toList().contains(name)) {
            name += "x";
        }
        return name;
    }

    List<Variable> innermost() {
        return List.copyOf(blocks.getLast());
    }

    List<Variable> variables() {
        Map<String, Variable> visible = new LinkedHashMap<>();
        blocks.forEach(block -> block.forEach(variable -> visible.put(variable.name(), variable)));
        return List.copyOf(visible.values());
    }

    /** The functions that no variable hides and that the current one can still afford to call from here. */
    List<Function> callable() {
        List<String> hidden = variables().stream().map(Variable::name).toList();
        return functions.stream()
                .filter(function -> !hidden.contains(function.name()))
                .filter(function -> pasted + function.size() <= LARGEST_PASTED_SIZE)
                .filter(function -> work + trips * function.work() <= MOST_WORK)
                .toList();
    }

    void charge(Function callee) {
        pasted += callee.size();
        work += trips * callee.work();
    }

    void chargeStatement() {
        work += trips;
    }

    /** Closes the accounts of the function just written, and lets later ones call it. */
    void define(String name, List<Type> results, List<Parameter> parameters, Code code) {
        functions.add(new Function(name, results, parameters, code.size() + pasted, work + 1));
        pasted = 0;
        work = 0;
    }
}
