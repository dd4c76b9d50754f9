package org.shaderules.spirv.text;

import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.eclipse.collections.api.map.primitive.IntObjectMap;
import org.eclipse.collections.impl.map.mutable.primitive.IntObjectHashMap;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.Strings;

/** Gives ids distinct names: the author's if there are any, or else those that spirv-dis would give. */
final class FriendlyNames {
    static final String STRUCT = "_struct_";

    /** Names hold other names, and are repeated at each use: uncut, the text could grow quadratically. */
    private static final int LONGEST = 512;

    private static final int TARGET = 1;

    private static final Set<String> GLSL_BUILT_INS = Set.of(
            "Position",
            "PointSize",
            "ClipDistance",
            "CullDistance",
            "Layer",
            "ViewportIndex",
            "TessLevelOuter",
            "TessLevelInner",
            "TessCoord",
            "PatchVertices",
            "FragCoord",
            "PointCoord",
            "FrontFacing",
            "SamplePosition",
            "SampleMask",
            "FragDepth",
            "HelperInvocation",
            "LocalInvocationIndex",
            "VertexIndex",
            "InstanceIndex",
            "BaseInstance");
    private static final Set<String> KERNEL_BUILT_INS = Set.of(
            "WorkDim",
            "GlobalSize",
            "EnqueuedWorkgroupSize",
            "GlobalOffset",
            "GlobalLinearId",
            "SubgroupSize",
            "SubgroupMaxSize",
            "NumSubgroups",
            "NumEnqueuedSubgroups",
            "SubgroupId",
            "SubgroupLocalInvocationId");

    private final int[] words;
    private final Declarations declarations = new Declarations();
    private final IntHashSet defined = new IntHashSet();
    private final IntObjectHashMap<String> names = new IntObjectHashMap<>();
    /** Every name given, and the next suffix to try for it. */
    private final Map<String, Integer> taken = new HashMap<>();

    private FriendlyNames(int[] words) {
        this.words = words;
    }

    /** An id that is not in the result goes by its number. */
    static IntObjectMap<String> of(int[] words, IntObjectMap<String> authors) {
        return new FriendlyNames(words).choose(authors);
    }

    static boolean isLegal(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (!isLegal(name.charAt(i))) {
                return false;
            }
        }
        return !name.isEmpty();
    }

    private static boolean isLegal(char c) {
        return c < 0x80 && (c == '_' || Character.isLetterOrDigit(c));
    }

    private IntObjectMap<String> choose(IntObjectMap<String> authors) {
        for (int at = Header.WORDS; at < words.length; at += words[at] >>> 16) {
            Opcode opcode = wellFormed(at);
            if (opcode != null && opcode.hasResult()) {
                defined.add(words[at + opcode.resultPosition()]);
            }
        }
        for (int id : authors.keySet().toSortedArray()) {
            String name = authors.get(id);
            if (isNumber(name)) {
                nameOf(id);
            } else {
                give(id, name);
            }
        }
        for (int at = Header.WORDS; at < words.length; at += words[at] >>> 16) {
            Opcode opcode = wellFormed(at);
            if (opcode != null && opcode.name().equals("OpFunction")) {
                break;
            }
            if (opcode != null) {
                declarations.note(words, at);
                String name = suggestion(opcode, at);
                if (name != null) {
                    give(words[at + (opcode.hasResult() ? opcode.resultPosition() : TARGET)], name);
                }
            }
        }
        return names;
    }

    private @Nullable Opcode wellFormed(int at) {
        Opcode opcode = Grammar.opcode(words[at] & 0xFFFF);
        return opcode != null && words[at] >>> 16 >= opcode.minimumWords() ? opcode : null;
    }

    /** A name for the result or the target of this instruction. */
    private @Nullable String suggestion(Opcode opcode, int at) {
        int length = words[at] >>> 16;
        return switch (opcode.name()) {
            case "OpName" -> string(at);
            case "OpDecorate" ->
                length > 3 && enumerant("Decoration", at + 2).equals("BuiltIn")
                        ? builtIn(enumerant("BuiltIn", at + 3))
                        : null;
            case "OpTypeVoid" -> "void";
            case "OpTypeBool" -> "bool";
            case "OpTypeInt", "OpTypeFloat" -> {
                NumberType type = declarations.numberType(words[at + 1]);
                yield type == null ? null : type.friendlyName();
            }
            case "OpTypeVector" -> "v" + words[at + 3] + nameOf(words[at + 2]);
            case "OpTypeMatrix" -> "mat" + words[at + 3] + nameOf(words[at + 2]);
            case "OpTypeArray" -> "_arr_" + nameOf(words[at + 2]) + "_" + nameOf(words[at + 3]);
            case "OpTypeRuntimeArray" -> "_runtimearr_" + nameOf(words[at + 2]);
            case "OpTypeNodePayloadArrayAMDX" -> "_payloadarr_" + nameOf(words[at + 2]);
            case "OpTypePointer" -> "_ptr_" + enumerant("StorageClass", at + 2) + "_" + nameOf(words[at + 3]);
            case "OpTypeUntypedPointerKHR" -> "_ptr_" + enumerant("StorageClass", at + 2);
            case "OpTypeStruct" -> STRUCT + words[at + 1];
            case "OpTypeOpaque" -> "Opaque_" + string(at);
            case "OpTypePipe" -> "Pipe" + enumerant("AccessQualifier", at + 2);
            case "OpTypeEvent",
                    "OpTypeDeviceEvent",
                    "OpTypeReserveId",
                    "OpTypeQueue",
                    "OpTypePipeStorage",
                    "OpTypeNamedBarrier" -> opcode.name().substring("OpType".length());
            case "OpConstantTrue" -> "true";
            case "OpConstantFalse" -> "false";
            case "OpConstant" -> {
                String value = NumberType.spell(declarations.numberType(words[at + 1]), words, at + 3, length - 3);
                yield value == null ? null : nameOf(words[at + 1]) + "_" + value.replace('-', 'n');
            }
            default -> null;
        };
    }

    private static @Nullable String builtIn(String name) {
        return switch (name) {
            case "VertexId",
                    "InstanceId",
                    "PrimitiveId",
                    "InvocationId",
                    "SampleId",
                    "LocalInvocationId",
                    "GlobalInvocationId" -> "gl_" + name.replace("Id", "ID");
            case "NumWorkgroups", "WorkgroupSize", "WorkgroupId" ->
                "gl_" + name.replace("group", "Group").replace("Id", "ID");
            case "SubgroupEqMask", "SubgroupGeMask", "SubgroupGtMask", "SubgroupLeMask", "SubgroupLtMask" ->
                name + "KHR";
            default -> GLSL_BUILT_INS.contains(name) ? "gl_" + name : KERNEL_BUILT_INS.contains(name) ? name : null;
        };
    }

    private String string(int at) {
        return new String(Strings.bytes(words, at + 2, at + (words[at] >>> 16)), StandardCharsets.ISO_8859_1);
    }

    private String enumerant(String kind, int at) {
        Enumerant enumerant = Grammar.kind(kind).enumerant(words[at]);
        return enumerant == null ? kind + words[at] : enumerant.name();
    }

    /** An id whose number has become part of a name keeps that number, so the name survives a round trip. */
    private String nameOf(int id) {
        return names.getIfAbsentPut(id, Integer.toUnsignedString(id));
    }

    private void give(int id, String suggestion) {
        if (names.containsKey(id) || !defined.contains(id)) {
            return;
        }
        String base = legalised(suggestion);
        String name = base;
        int suffix = taken.getOrDefault(base, 0);
        while (taken.putIfAbsent(name, 0) != null) {
            name = base + "_" + suffix++;
        }
        taken.put(base, suffix);
        names.put(id, name);
    }

    private static String legalised(String suggestion) {
        // The margin lets a name that was cut and numbered come back as an author's.
        int length = suggestion.length() > LONGEST ? LONGEST / 2 : suggestion.length();
        StringBuilder name = new StringBuilder(length);
        for (int i = 0; i < length; i++) {
            name.append(isLegal(suggestion.charAt(i)) ? suggestion.charAt(i) : '_');
        }
        return isNumber(name) ? "_" + name : name.toString();
    }

    /** True of the empty name too. */
    private static boolean isNumber(CharSequence name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < '0' || name.charAt(i) > '9') {
                return false;
            }
        }
        return true;
    }
}
