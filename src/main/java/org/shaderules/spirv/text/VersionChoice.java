package org.shaderules.spirv.text;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.eclipse.collections.impl.map.mutable.primitive.IntIntHashMap;
import org.eclipse.collections.impl.set.mutable.primitive.IntHashSet;
import org.jspecify.annotations.Nullable;
import org.shaderules.spirv.grammar.Category;
import org.shaderules.spirv.grammar.Entry;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Opcode;
import org.shaderules.spirv.grammar.OperandDecoder;
import org.shaderules.spirv.grammar.OperandKind;
import org.shaderules.spirv.grammar.Requirements;
import org.shaderules.spirv.grammar.Strings;

/**
 * Picks a version for text that states none: the lowest from 1.3 up that has all the module uses. 1.3 accepts what
 * earlier versions do, whereas 1.4 drops BufferBlock and changes what an entry point must list.
 */
final class VersionChoice {
    private static final int V1_3 = Requirements.version(1, 3);
    private static final int V1_4 = Requirements.version(1, 4);
    private static final int V1_5 = Requirements.version(1, 5);
    private static final int V1_6 = Requirements.version(1, 6);

    /** The grammar does not say which version an extension needs. */
    private static final Set<String> EXTENSIONS_OF_1_4 = Set.of(
            "SPV_EXT_mesh_shader",
            "SPV_EXT_shader_invocation_reorder",
            "SPV_KHR_workgroup_memory_explicit_layout",
            "SPV_NV_cluster_acceleration_structure",
            "SPV_NV_linear_swept_spheres",
            "SPV_NV_shader_invocation_reorder",
            "SPV_QCOM_image_processing",
            "SPV_QCOM_image_processing2");

    private final int[] words;
    private final Declarations declarations = new Declarations();
    private final OperandDecoder decoder = new OperandDecoder(declarations);
    private final Set<Entry> used = new HashSet<>();
    private final Set<String> extensions = new HashSet<>();
    private final IntHashSet interfaces = new IntHashSet();
    private final IntHashSet nonWritable = new IntHashSet();
    private final IntIntHashMap definitions = new IntIntHashMap();
    private int version = V1_3;

    private VersionChoice(int[] words) {
        this.words = words;
    }

    static int of(int[] words) {
        return new VersionChoice(words).choose();
    }

    private int choose() {
        for (int at = Header.WORDS; at < words.length; at += Math.max(1, words[at] >>> 16)) {
            Opcode opcode = Grammar.opcode(words[at] & 0xFFFF);
            if (opcode != null && decoder.decode(words, at) == OperandDecoder.Outcome.COMPLETE) {
                declarations.note(words, at);
                collect(opcode, at);
                needAtLeast(versionBeyondGrammar(opcode, at));
            }
        }
        for (Entry entry : used) {
            Requirements requirements = entry.requirements();
            if (requirements.version() > version
                    && requirements.version() != Requirements.NEVER
                    && Collections.disjoint(extensions, extensionsWith(requirements))) {
                needAtLeast(requirements.version());
            }
        }
        return version;
    }

    private void needAtLeast(int needed) {
        version = Math.max(version, needed);
    }

    private void collect(Opcode opcode, int at) {
        used.add(opcode);
        for (int i = 0; i < decoder.count(); i++) {
            OperandKind kind = decoder.kind(i);
            int word = words[at + decoder.offset(i)];
            if (kind.category() == Category.RESULT) {
                definitions.put(word, at);
            } else if (kind.category() == Category.VALUE_ENUM) {
                use(kind.enumerant(word));
            } else if (kind.category() == Category.BIT_ENUM) {
                for (int bits = word; bits != 0; bits &= bits - 1) {
                    use(kind.enumerant(Integer.lowestOneBit(bits)));
                }
            }
        }
    }

    private void use(@Nullable Enumerant enumerant) {
        if (enumerant != null) {
            used.add(enumerant);
        }
    }

    /** Often the grammar names the extension only on the capability that enables a thing. */
    private static List<String> extensionsWith(Requirements requirements) {
        List<String> all = new ArrayList<>(requirements.extensions());
        if (all.isEmpty()) {
            for (String name : requirements.capabilities()) {
                Enumerant capability = Grammar.kind("Capability").enumerant(name);
                all.addAll(
                        capability == null
                                ? List.of()
                                : capability.requirements().extensions());
            }
        }
        return all;
    }

    /** Later versions also allow new uses of old instructions. */
    private int versionBeyondGrammar(Opcode opcode, int at) {
        int end = at + (words[at] >>> 16);
        switch (opcode.name()) {
            case "OpExtension" -> {
                String name = Strings.decode(words, at + 1, end);
                extensions.add(name);
                return EXTENSIONS_OF_1_4.contains(name) ? V1_4 : V1_3;
            }
            case "OpExtInstImport" -> {
                boolean nonSemantic = Strings.decode(words, at + 2, end).startsWith("NonSemantic.");
                return nonSemantic && !extensions.contains("SPV_KHR_non_semantic_info") ? V1_6 : V1_3;
            }
            case "OpEntryPoint" -> {
                for (int i = at + decoder.offset(3); i < end; i++) {
                    interfaces.add(words[i]);
                }
            }
            case "OpDecorate" -> {
                if (is(at, 1, "NonWritable")) {
                    nonWritable.add(words[at + 1]);
                }
            }
            case "OpVariable", "OpUntypedVariableKHR" -> {
                boolean listed = interfaces.contains(words[at + 2]) && !is(at, 2, "Input") && !is(at, 2, "Output");
                boolean local = is(at, 2, "Function") || is(at, 2, "Private");
                return listed || (local && nonWritable.contains(words[at + 2])) ? V1_4 : V1_3;
            }
            case "OpCopyMemory", "OpCopyMemorySized" -> {
                int masks = 0;
                for (int i = 0; i < decoder.count(); i++) {
                    masks += decoder.kind(i).category() == Category.BIT_ENUM ? 1 : 0;
                }
                return masks > 1 ? V1_4 : V1_3;
            }
            case "OpSelect" -> {
                return selectsWholeComposite(words[at + 1], words[at + 3]) ? V1_4 : V1_3;
            }
            case "OpSpecConstantOp" -> {
                Opcode operation = decoder.innerOpcode();
                String name = operation == null ? "" : operation.name();
                boolean converts = name.equals("OpUConvert") && !extensions.contains("SPV_AMD_gpu_shader_int16");
                boolean selects = name.equals("OpSelect") && selectsWholeComposite(words[at + 1], words[at + 4]);
                return converts || selects ? V1_4 : V1_3;
            }
            case "OpGroupNonUniformBroadcast", "OpGroupNonUniformQuadBroadcast" -> {
                return definer(words[at + 5]).contains("Constant") ? V1_3 : V1_5;
            }
            default -> {}
        }
        return V1_3;
    }

    private boolean selectsWholeComposite(int type, int condition) {
        return switch (definer(type)) {
            case "OpTypeStruct", "OpTypeArray", "OpTypeMatrix" -> true;
            case "OpTypeVector" ->
                definer(words[definitions.get(condition) + 1]).equals("OpTypeBool");
            default -> false;
        };
    }

    /** The name of the opcode that defined this id; empty if none has. */
    private String definer(int id) {
        Opcode opcode = definitions.containsKey(id) ? Grammar.opcode(words[definitions.get(id)] & 0xFFFF) : null;
        return opcode == null ? "" : opcode.name();
    }

    private boolean is(int at, int operand, String enumerantName) {
        Enumerant enumerant = decoder.kind(operand).enumerant(words[at + decoder.offset(operand)]);
        return enumerant != null && enumerant.name().equals(enumerantName);
    }
}
