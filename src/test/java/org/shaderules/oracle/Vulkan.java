package org.shaderules.oracle;

import java.util.stream.IntStream;

/**
 * Runs compute shaders on a CPU Vulkan device. One workgroup of {@code main} runs over a storage buffer of 1024 ints at
 * set 0, binding 0, and the result is what it leaves there.
 */
public final class Vulkan {
    private static final Installed<ComputeDevice> DEVICE = new Installed<>("a CPU Vulkan device", ComputeDevice::new);

    private Vulkan() {}

    public static boolean available() {
        return DEVICE.available();
    }

    /** What the buffer holds before a run, unless the caller says otherwise. */
    public static int[] initialBuffer() {
        return IntStream.range(0, 1024).map(i -> (i * 37 + 11) % 100).toArray();
    }

    /** Validates, then runs. Without a device, the calling test is skipped after the validation. */
    public static int[] run(byte[] module) {
        return run(module, initialBuffer());
    }

    /** As {@link #run(byte[])}, over a buffer of the caller's choosing. */
    public static int[] run(byte[] module, int[] buffer) {
        // A driver may crash on an invalid module, and would take this process with it.
        SpirvTools.validate(module);
        return DEVICE.get().run(module, buffer);
    }
}
