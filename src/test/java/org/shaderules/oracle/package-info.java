/**
 * Independent opinions on a shader, for tests and benchmarks: glslang, SPIRV-Tools, Tint and a CPU Vulkan device. It
 * uses nothing of the product, so that a fault there cannot hide itself.
 */
@NullMarked
package org.shaderules.oracle;

import org.jspecify.annotations.NullMarked;
