package org.shaderules.limits;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.shaderules.api.ShaderException;
import org.shaderules.api.Shaderules;
import org.shaderules.oracle.Shader;

/** {@code Endurance modules|rules COUNT} prints the bytes and the classes that so many more left behind, once warm. */
public final class Endurance {
    private static final Shader MODULE = Hostile.binary(Hostile.doublingAssembly(2));

    private Endurance() {}

    public static void main(String[] arguments) {
        int count = Integer.parseInt(arguments[1]);
        IntConsumer step = arguments[0].equals("modules") ? rewriting() : Endurance::loadRules;
        int warmUp = Math.max(3, count / 5);
        for (int turn = 0; turn < warmUp; turn++) {
            step.accept(turn);
        }
        long heap = liveBytes();
        int classes = ManagementFactory.getClassLoadingMXBean().getLoadedClassCount();
        for (int turn = 0; turn < count; turn++) {
            step.accept(warmUp + turn);
        }
        System.out.println((liveBytes() - heap) + " "
                + (ManagementFactory.getClassLoadingMXBean().getLoadedClassCount() - classes));
        // The engine must outlive the measuring.
        step.accept(0);
    }

    /** Each shader in every format has new names, and one in eight is refused. */
    private static IntConsumer rewriting() {
        Shaderules engine =
                Shaderules.builder().rules("inline").limit("growth", 300).build();
        List<Shader> shaders = new ArrayList<>(List.of(MODULE, MODULE, MODULE, MODULE));
        shaders.addAll(List.of(Hostile.doublingGlsl(2), Hostile.doublingWgsl(2), Hostile.doublingAssembly(2)));
        shaders.add(Hostile.binary(Hostile.doublingAssembly(9)));
        return turn -> {
            Shader shader = shaders.get(turn % shaders.size());
            byte[] bytes = shader.name().endsWith(".spv")
                    ? shader.bytes()
                    : shader.text().replace("top", "top" + turn).getBytes(UTF_8);
            try {
                engine.rewrite(turn + shader.name(), bytes);
            } catch (ShaderException e) {
                if (turn % shaders.size() != shaders.size() - 1) {
                    throw e;
                }
            }
        };
    }

    private static void loadRules(int turn) {
        String rules = """
                for spirv
                declare Seen@
                    call : OpFunctionCall
                end
                stratum derive
                rule "note@"
                when
                    $call : OpFunctionCall(id != -@)
                then
                    insert(new Seen@($call));
                end
                """.replace("@", String.valueOf(turn));
        Shaderules engine =
                Shaderules.builder().noCache().ruleText("mine.drl", rules).build();
        if (engine.rewrite(MODULE.name(), MODULE.bytes()).firings().isEmpty()) {
            throw new AssertionError("the rule did not fire");
        }
    }

    private static long liveBytes() {
        // The serial collector leaves some dead space in place, but for every fourth full collection.
        long least = Long.MAX_VALUE;
        for (int collection = 0; collection < 4; collection++) {
            System.gc();
            least = Math.min(
                    least,
                    ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
        }
        return least;
    }
}
