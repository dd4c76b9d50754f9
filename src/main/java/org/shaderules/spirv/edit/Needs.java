package org.shaderules.spirv.edit;

import java.util.List;
import java.util.Objects;
import org.shaderules.ir.Fault;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpCapability;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.grammar.Entry;
import org.shaderules.spirv.grammar.Enumerant;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.Requirements;
import org.shaderules.spirv.grammar.Strings;

/** Declares the capabilities and extensions that new instructions need and the module lacks. */
final class Needs {
    private final Edits edits;
    private final SpirvModule module;

    Needs(Edits edits) {
        this.edits = edits;
        this.module = edits.module;
    }

    void meet(Entry entry) {
        Requirements requirements = entry.requirements();
        List<String> capabilities = requirements.capabilities();
        if (!capabilities.isEmpty() && capabilities.stream().noneMatch(this::enabled)) {
            capability(capabilityNamed(capabilities.get(0)));
        }
        meetVersion(entry);
    }

    void capability(Enumerant capability) {
        if (!module.declares(capability.name())) {
            meetVersion(capability);
            edits.declare(Section.CAPABILITIES, edits.make(Op.Capability, capability.number()));
        }
    }

    void extension(String name) {
        if (!extended(name)) {
            edits.declare(Section.EXTENSIONS, edits.make(Op.Extension, Strings.encode(name)));
        }
    }

    /** Lets the module do more with the type's scalar than load and store it. */
    void computeWith(Type type) {
        Type scalar = type.scalar();
        if (scalar != null && scalar.numeric() && !scalar.bool() && scalar.bits() != Integer.SIZE) {
            Enumerant capability =
                    Grammar.kind("Capability").enumerant((scalar.integer() ? "Int" : "Float") + scalar.bits());
            if (capability != null && !enabled(capability.name())) {
                capability(capability);
            }
        }
    }

    private void meetVersion(Entry entry) {
        Requirements requirements = entry.requirements();
        int version = module.header()[SpirvModule.VERSION_WORD];
        if (version >= requirements.version()
                || requirements.extensions().stream().anyMatch(this::extended)) {
            return;
        }
        if (!requirements.extensions().isEmpty()) {
            extension(requirements.extensions().stream()
                    .filter(name -> name.startsWith("SPV_KHR_"))
                    .findFirst()
                    .orElse(requirements.extensions().get(0)));
        } else if (requirements.version() != Requirements.NEVER
                && requirements.capabilities().stream()
                        .allMatch(name -> capabilityNamed(name)
                                .requirements()
                                .extensions()
                                .isEmpty())) {
            throw new Fault(
                    Origin.UNKNOWN,
                    entry + " needs SPIR-V " + spelled(requirements.version()) + ", and the module is "
                            + spelled(version));
        }
    }

    private static String spelled(int version) {
        return (version >> 16) + "." + (version >> 8 & 0xFF);
    }

    private boolean extended(String name) {
        for (Instruction extension : module.section(Section.EXTENSIONS)) {
            if (extension.stringAt(1).equals(name)) {
                return true;
            }
        }
        return false;
    }

    private boolean enabled(String name) {
        Enumerant wanted = capabilityNamed(name);
        for (Instruction each : module.section(Section.CAPABILITIES)) {
            Enumerant declared =
                    each instanceof OpCapability ? Grammar.kind("Capability").enumerant(each.word(1)) : null;
            if (declared != null && implies(declared, wanted)) {
                return true;
            }
        }
        return false;
    }

    private static boolean implies(Enumerant declared, Enumerant wanted) {
        return declared.number() == wanted.number()
                || declared.requirements().capabilities().stream()
                        .anyMatch(implied -> implies(capabilityNamed(implied), wanted));
    }

    private static Enumerant capabilityNamed(String name) {
        return Objects.requireNonNull(Grammar.kind("Capability").enumerant(name), name);
    }
}
