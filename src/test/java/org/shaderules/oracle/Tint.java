package org.shaderules.oracle;

import java.util.List;
import java.util.Map;

/** The WGSL compiler of Chrome, from the npm package {@code webgpu}. Without it, the calling test is skipped. */
public final class Tint {
    private static final Installed<TintProcess> COMPILER = new Installed<>("Tint", () -> new TintProcess("null"));
    private static final Installed<TintProcess> RUNNER =
            new Installed<>("Tint on a Vulkan device", () -> new TintProcess("vulkan"));

    private Tint() {}

    public static boolean available() {
        return COMPILER.available();
    }

    public static boolean canRun() {
        return RUNNER.available();
    }

    public static void validate(String source) {
        COMPILER.get().ask("validate", source);
    }

    /** Runs a compute shader as {@link Vulkan#run(byte[])} does. */
    public static int[] run(String source) {
        if (!canRun()) {
            validate(source);
        }
        Object buffer = RUNNER.get().ask("run", Map.of("code", source, "buffer", Vulkan.initialBuffer()));
        return ((List<?>) buffer).stream().mapToInt(Integer.class::cast).toArray();
    }

    /** Hands sources over once, so that timing the result times {@code createShaderModule} and not the pipe. */
    public static Runnable parser(List<String> sources) {
        TintProcess compiler = COMPILER.get();
        Object batch = compiler.ask("keep", sources);
        return () -> compiler.ask("parse", batch);
    }
}
