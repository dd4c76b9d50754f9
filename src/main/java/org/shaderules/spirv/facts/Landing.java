package org.shaderules.spirv.facts;

import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpPhi;

/**
 * The merge block of a construct, made ready for returns to break to. It then returns in their place.
 *
 * @param construct the construct's header
 * @param returning whether control came from a return; null where nothing else leads here
 * @param result the value returned; null in a void function
 */
public record Landing(
        OpFunction function,
        Block construct,
        Block block,
        @Nullable OpPhi returning,
        @Nullable OpPhi result) {}
