package org.shaderules.spirv.edit;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Objects;
import org.eclipse.collections.api.IntIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Fault;
import org.shaderules.ir.NearNames;
import org.shaderules.ir.Origin;
import org.shaderules.spirv.Constant;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Op;
import org.shaderules.spirv.OpExtInst;
import org.shaderules.spirv.OpExtInstImport;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpVariable;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.Type;
import org.shaderules.spirv.Value;
import org.shaderules.spirv.grammar.Grammar;
import org.shaderules.spirv.grammar.InstructionSet;
import org.shaderules.spirv.grammar.Opcode;

/** The place where one verb builds its recipes. Types and constants are found or declared; code stands here. */
final class Site {
    private static final String GLSL = "GLSL.std.450";

    final Edits edits;
    final SpirvModule module;
    final Needs needs;

    /** The code built here, in order. */
    final MutableList<Instruction> made = FastList.newList(2);

    private final @Nullable Instruction follower;
    private final IdentityHashMap<Recipe, Instruction> built = new IdentityHashMap<>(4);

    /** Code goes before {@code follower}. With none, only declarations can be built. */
    Site(Edits edits, @Nullable Instruction follower) {
        this.edits = edits;
        this.module = edits.module;
        this.needs = new Needs(edits);
        this.follower = follower;
    }

    /** A later place, which what has been built here dominates. */
    Site movedBefore(Instruction later) {
        Site site = new Site(edits, later);
        site.built.putAll(built);
        return site;
    }

    /** A recipe that is named twice is built once. */
    Instruction place(@Nullable Value value) {
        if (value instanceof Instruction there) {
            if (there.id() != 0 && module.knownDefinition(there.id()) != there) {
                throw fault(there + " has been erased");
            }
            edits.interfacesAreStale |=
                    there instanceof OpFunction || (there instanceof OpVariable variable && !variable.local());
            return there;
        }
        if (!(value instanceof Recipe recipe)) {
            throw fault("a value is needed, and this is " + value);
        }
        Instruction result = built.get(recipe);
        if (result == null) {
            result = recipe.steps().apply(this);
            built.put(recipe, result);
        }
        return result;
    }

    Type type(Value value) {
        Instruction placed = place(value);
        if (placed instanceof Type type) {
            return type;
        }
        throw fault("a type is needed, and " + placed + " is none");
    }

    /** The type of what a value gives. */
    Type typeOf(Value value) {
        Instruction placed = place(value);
        Type type = placed.type();
        if (type == null) {
            throw fault("a value is needed, and " + placed + " has none");
        }
        return type;
    }

    /** A core instruction. Its result type comes first, unless {@link ResultTypes} can tell it. */
    Instruction op(String name, Object... operands) {
        Opcode opcode = named(Grammar.core(), "opcode", name);
        MutableList<Object> rest = placeAll(operands);
        Type type = opcode.hasResultType() ? takeType(opcode, rest) : null;
        IntArrayList words = type == null ? new IntArrayList() : IntArrayList.newListWith(type.id());
        needs.meet(opcode);
        new Encoder(this, opcode, type, rest, words).encode();
        return emit(opcode, words, rest);
    }

    /** The same for an instruction of GLSL.std.450. */
    Instruction builtin(String name, Object... operands) {
        Opcode opcode = named(Objects.requireNonNull(Grammar.extendedSet(GLSL)), GLSL + " instruction", name);
        MutableList<Object> rest = placeAll(operands);
        Type type = takeType(opcode, rest);
        IntArrayList words = IntArrayList.newListWith(type.id(), glsl().id(), opcode.number());
        needs.meet(opcode);
        new Encoder(this, opcode, type, rest, words).encode();
        return emit(Objects.requireNonNull(Grammar.opcode(Op.ExtInst)), words, rest);
    }

    /** A type or constant with these words, its result id aside: the module's own if it has one. */
    Instruction find(int opcode, int... words) {
        Instruction found = Objects.requireNonNull(module.knownDefinition(edits.declarations.find(opcode, words)));
        if (found instanceof Constant) {
            needs.computeWith(found.typeAt(1));
        }
        return found;
    }

    Fault fault(String message) {
        return new Fault(follower == null ? Origin.UNKNOWN : follower.origin(), message);
    }

    private Opcode named(InstructionSet set, String kind, String name) {
        Opcode opcode = set.opcode(name);
        if (opcode == null) {
            throw fault(NearNames.unknown(kind, name, set.opcodeNames()));
        }
        return opcode;
    }

    MutableList<Object> placeAll(Object[] operands) {
        MutableList<Object> placed = FastList.newList(operands.length);
        for (Object operand : operands) {
            switch (operand) {
                case Iterable<?> several ->
                    placed.addAll(placeAll(FastList.newList(several).toArray()));
                case Object[] several -> placed.addAll(placeAll(several));
                case IntIterable literals -> literals.each(placed::add);
                case int[] literals -> Arrays.stream(literals).forEach(placed::add);
                case Value value -> placed.add(place(value));
                case null -> placed.add(place(null));
                default -> placed.add(operand);
            }
        }
        return placed;
    }

    private Type takeType(Opcode opcode, MutableList<Object> operands) {
        return operands.getFirst() instanceof Type ? (Type) operands.remove(0) : ResultTypes.of(this, opcode, operands);
    }

    private Instruction glsl() {
        for (Instruction each : module.section(Section.IMPORTS)) {
            if (each instanceof OpExtInstImport imported && imported.name().equals(GLSL)) {
                return imported;
            }
        }
        return op("OpExtInstImport", GLSL);
    }

    private Instruction emit(Opcode opcode, IntArrayList words, MutableList<Object> operands) {
        int number = opcode.number();
        boolean constant = opcode.grammarClass().equals("Constant-Creation");
        boolean type = opcode.grammarClass().equals("Type-Declaration") && opcode.hasResult();
        if ((constant && !opcode.name().startsWith("OpSpec"))
                || (type && number != Op.TypeStruct)
                || number == Op.Undef) {
            Instruction found = find(number, words.toArray());
            if (number == Op.TypeInt || number == Op.TypeFloat) {
                needs.computeWith((Type) found);
            }
            return found;
        }
        if (opcode.hasResult()) {
            words.addAtIndex(opcode.hasResultType() ? 1 : 0, module.newIds(1));
        }
        Instruction instruction = edits.make(number, words.toArray());
        Section section = Section.of(number);
        if (constant
                || type
                || number == Op.Capability
                || (section != Section.CAPABILITIES && section.compareTo(Section.DECLARATIONS) < 0)
                || (instruction instanceof OpVariable variable
                        && !variable.storageClass().equals("Function"))) {
            edits.declare(section, instruction);
            edits.interfacesAreStale |= instruction instanceof OpVariable;
        } else {
            addCode(instruction, opcode, operands);
        }
        return instruction;
    }

    private void addCode(Instruction instruction, Opcode opcode, MutableList<Object> operands) {
        if (follower == null || follower.block() == null) {
            throw fault(opcode + " can stand only in a block");
        }
        if (instruction instanceof OpVariable) {
            edits.before(
                    Objects.requireNonNull(Edits.bodyOf(follower).entry().code().first()), instruction);
            return;
        }
        edits.before(follower, instruction);
        made.add(instruction);
        Type type = instruction.type();
        if (type != null
                && (instruction instanceof OpExtInst || opcode.grammarClass().equals("Arithmetic"))) {
            needs.computeWith(type);
        }
        if (type != null && module.declares("ShaderNonUniform")) {
            // Whatever is worked out from a non-uniform value is one too.
            operands.selectInstancesOf(Instruction.class)
                    .detectOptional(operand -> module.annotations()
                            .decorations(operand.id(), "NonUniform")
                            .notEmpty())
                    .ifPresent(operand -> edits.copyDecoration("NonUniform", operand, instruction));
        }
    }
}
