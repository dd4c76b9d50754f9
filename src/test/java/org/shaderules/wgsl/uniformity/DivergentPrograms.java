package org.shaderules.wgsl.uniformity;

import java.util.Random;

/** Writes small modules that mix uniform and varying values around a barrier, so that about half of them are invalid. */
final class DivergentPrograms {
    private static final String GLOBALS = """
            @group(0) @binding(0) var<storage, read_write> varies: i32;
            @group(0) @binding(1) var<uniform> same: i32;
            """;

    private final Random random;
    private final StringBuilder text = new StringBuilder(GLOBALS);
    private int functions;
    private boolean inHelper;

    private DivergentPrograms(long seed) {
        random = new Random(seed * 0x9E3779B97F4A7C15L);
    }

    static String write(long seed) {
        return new DivergentPrograms(seed).module();
    }

    private String module() {
        inHelper = true;
        for (int count = 1 + random.nextInt(2); functions < count; functions++) {
            text.append("fn f" + functions + "(n: i32, p: ptr<function, i32>, q: ptr<function, i32>) -> i32 {\n");
            body();
            text.append("return " + value(1) + ";\n}\n");
        }
        inHelper = false;
        text.append("@compute @workgroup_size(64) fn main() {\n");
        text.append("var c = 0; var d = 0; let n = same; let p = &c; let q = &d;\n");
        body();
        return text.append("if " + variable() + " == 0 { workgroupBarrier(); }\n}\n")
                .toString();
    }

    private void body() {
        text.append("var a = 0; var b = 0; var v = vec2(0);\n");
        if (!inHelper) {
            text.append("a = " + call() + ";\n");
        }
        statements(3, false, false);
    }

    private void statements(int depth, boolean inLoop, boolean breakable) {
        for (int count = 1 + random.nextInt(3); count > 0; count--) {
            statement(depth, inLoop, breakable);
        }
    }

    private void statement(int depth, boolean inLoop, boolean breakable) {
        switch (random.nextInt(depth == 0 ? 7 : 14)) {
            case 0, 1, 2, 3 -> text.append(variable() + pick(" = ", " = ", " += ") + value(1) + ";\n");
            case 4 -> text.append(variable() + " = varies;\n");
            case 5 -> text.append(random.nextInt(3) == 0 ? "if " + variable() + " == 0 { workgroupBarrier(); }\n" : "");
            case 6, 7, 8 -> {
                text.append("if " + condition() + " { " + variable() + " = " + pick("varies", "0", "0") + "; ");
                text.append(jump(inLoop, breakable) + " }\n");
            }
            case 9, 10 -> branches(depth, inLoop, breakable);
            case 11 -> {
                text.append("switch " + value(1) + " { case 0 ");
                block(depth, inLoop, true);
                text.append("default ");
                block(depth, inLoop, true);
                text.append("}\n");
            }
            default -> loop(depth);
        }
    }

    private void branches(int depth, boolean inLoop, boolean breakable) {
        text.append("if " + condition());
        block(depth, inLoop, breakable);
        while (random.nextInt(3) == 0) {
            text.append("else if " + condition());
            block(depth, inLoop, breakable);
        }
        if (random.nextBoolean()) {
            text.append("else");
            block(depth, inLoop, breakable);
        }
    }

    private void loop(int depth) {
        if (random.nextBoolean()) {
            text.append(
                    pick("while " + condition(), "for (; " + condition() + "; " + variable() + " = " + value(1) + ")"));
            block(depth, true, true);
            return;
        }
        text.append("loop {\n");
        statements(depth - 1, true, true);
        text.append(pick(
                "break;", "if " + condition() + " { break; }", "continuing { a = b; break if " + condition() + "; }"));
        text.append("\n}\n");
    }

    private void block(int depth, boolean inLoop, boolean breakable) {
        text.append(" {\n");
        statements(depth - 1, inLoop, breakable);
        text.append(random.nextInt(6) == 0 ? jump(inLoop, breakable) : "").append("}\n");
    }

    private String jump(boolean inLoop, boolean breakable) {
        String exit = inHelper ? "return " + value(0) + ";" : "return;";
        return pick(exit, breakable ? "break;" : exit, inLoop ? "continue;" : exit);
    }

    private String condition() {
        String test = "(" + pick("same", "same", value(1)) + " == 1)";
        return random.nextInt(8) == 0 ? test + pick(" && ", " || ") + "(" + value(1) + " == 2)" : test;
    }

    private String value(int depth) {
        return switch (random.nextInt(depth == 0 ? 6 : 8)) {
            case 0, 1 -> "1";
            case 2 -> pick("same", "n");
            case 6 -> value(0) + " + " + value(0);
            case 7 -> functions == 0 ? "2" : call();
            default -> variable();
        };
    }

    private String call() {
        String pointers = pick("&a, &b", "&b, p", "p, q", "q, &a");
        return "f" + random.nextInt(functions) + "(" + value(0) + ", " + pointers + ")";
    }

    private String variable() {
        return pick("a", "a", "b", "*p", "*p", "*q", "v.x", "v[a]");
    }

    private String pick(String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
