package org.shaderules.oracle;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.lwjgl.system.MemoryUtil;

/** A copy of a SPIR-V module outside the heap, where native code can read it. */
final class NativeWords implements AutoCloseable {
    private final ByteBuffer bytes;

    NativeWords(byte[] module) {
        bytes = MemoryUtil.memAlloc(module.length).put(0, module);
    }

    static byte[] toBytes(IntBuffer words) {
        byte[] module = new byte[words.remaining() * Integer.BYTES];
        MemoryUtil.memByteBuffer(words).get(module);
        return module;
    }

    ByteBuffer bytes() {
        return bytes;
    }

    IntBuffer words() {
        return bytes.asIntBuffer();
    }

    @Override
    public void close() {
        MemoryUtil.memFree(bytes);
    }
}
