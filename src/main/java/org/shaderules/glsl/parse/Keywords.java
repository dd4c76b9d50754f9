package org.shaderules.glsl.parse;

import java.util.List;
import java.util.Set;

/** The words that some version or extension sets aside, other than the names of types and builtins. */
public final class Keywords {
    private static final Set<String> QUALIFIERS = setOf("const in out inout uniform buffer shared attribute varying"
            + " highp mediump lowp flat smooth noperspective centroid sample patch invariant precise subroutine"
            + " coherent volatile restrict readonly writeonly devicecoherent queuefamilycoherent workgroupcoherent"
            + " subgroupcoherent shadercallcoherent nonprivate nontemporal resourceheap samplerheap"
            + " spirv_by_reference spirv_literal nonuniformEXT");
    private static final List<String> VENDORS =
            List.of("EXT", "NV", "AMD", "ARM", "ARB", "KHR", "OES", "QCOM", "INTEL");

    private Keywords() {}

    public static boolean isReserved(String name) {
        return isQualifier(name) || Reserved.WORDS.contains(name);
    }

    static boolean isQualifier(String name) {
        return QUALIFIERS.contains(name);
    }

    /** Whether it is named as extensions name what they add. */
    static boolean isFromExtension(String name) {
        for (String vendor : VENDORS) {
            if (name.endsWith(vendor)) {
                return true;
            }
        }
        return false;
    }

    private static Set<String> setOf(String words) {
        return Set.of(words.split(" ", -1));
    }

    private static final class Reserved {
        static final Set<String> WORDS = setOf("if else for while do switch case default break continue return discard"
                + " struct precision true false layout main demote terminateInvocation common partition active asm class"
                + " union enum typedef template this resource goto inline noinline public static extern external interface"
                + " long short half fixed unsigned superp input output hvec2 hvec3 hvec4 fvec2 fvec3 fvec4 filter sizeof"
                + " cast namespace using packed row_major sampler3DRect defined VULKAN");
    }
}
