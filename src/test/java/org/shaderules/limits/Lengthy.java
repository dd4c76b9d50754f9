package org.shaderules.limits;

import static org.shaderules.limits.Texts.assembly;
import static org.shaderules.limits.Texts.function;
import static org.shaderules.limits.Texts.glsl;
import static org.shaderules.limits.Texts.lines;
import static org.shaderules.limits.Texts.linesDown;
import static org.shaderules.limits.Texts.wgsl;

import java.util.List;
import org.shaderules.oracle.Shader;

/** Shaders that are long and not deep, with work for most sets all along them. */
final class Lengthy {
    private static final int ARMS = 4_000;
    private static final int TERMS = 40_000;
    private static final String GLSL_STEP = "int next(int x, inout int n) { n++; if (x > 9) return 0; return x; }\n";
    private static final String WGSL_STEP =
            "fn next(x: i32, n: ptr<function, i32>) -> i32 { *n += 1; if x > 9 { return 0; } return x; }\n";

    private Lengthy() {}

    static List<Shader> all() {
        String terms = " + x".repeat(TERMS / 2);
        return List.of(
                inGlsl("arms", "if (x == 0) return 1;\n" + lines(ARMS, "else if (x == @) return next(@, n);")),
                inWgsl("arms", "if x == 0 { return 1; }\n" + lines(ARMS, "else if x == @ { return next(@, &n); }")),
                inGlsl("conditions", "if (x == 0) n--;\n" + lines(ARMS, "else if (next(x, n) == @) n = @;")),
                inWgsl("conditions", "if x == 0 { n--; }\n" + lines(ARMS, "else if next(x, &n) == @ { n = @; }")),
                inGlsl("terms", "x = next(x, n)" + terms + " + next(x, n)" + terms + " + next(x, n);"),
                inWgsl("terms", "n = next(x, &n)" + terms + " + next(x, &n)" + terms + " + next(x, &n);"),
                assembly(
                        "terms",
                        function(
                                "top",
                                "%t0 = OpIAdd %int %top_x %one\n" + lines(TERMS, "%t@ = OpIAdd %int %t~ %one")
                                        + "OpReturnValue %t" + TERMS)),
                assembly("arms", lines(ARMS, "%k@ = OpConstant %int 1@") + function("top", nestedArms())));
    }

    /** SPIR-V has no flat form of the chain. */
    private static String nestedArms() {
        String arms = lines(ARMS, """
                %is@ = OpIEqual %bool %top_x %k@
                OpSelectionMerge %end@ None
                OpBranchConditional %is@ %then@ %else@
                %then@ = OpLabel
                OpReturnValue %k@
                %else@ = OpLabel""");
        return arms + linesDown(ARMS, "OpBranch %end@\n%end@ = OpLabel") + "OpReturnValue %one";
    }

    private static Shader inGlsl(String name, String statement) {
        return glsl(name, GLSL_STEP + "int top(int x) {\nint n = 0;\n" + statement + "\nreturn n + x;\n}");
    }

    private static Shader inWgsl(String name, String statement) {
        return wgsl(name, WGSL_STEP + "fn top(x: i32) -> i32 {\nvar n = 0;\n" + statement + "\nreturn n + x;\n}");
    }
}
