package org.shaderules.spirv;

import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.api.set.MutableSet;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.set.mutable.UnifiedSet;

/** What functions do with the pointers to function variables that they are given, followed through calls. */
final class PointerUses {
    /** @param overwritten written whole on every path that returns, before any read */
    record Usage(boolean read, boolean written, boolean overwritten, boolean escapes) {
        static final Usage NONE = new Usage(false, false, false, false);
        static final Usage READ = new Usage(true, false, false, false);
        static final Usage WRITE = new Usage(false, true, true, false);
        static final Usage ESCAPE = new Usage(true, false, false, true);

        Usage and(Usage other) {
            return new Usage(
                    read || other.read,
                    written || other.written,
                    overwritten || other.overwritten,
                    escapes || other.escapes);
        }

        Usage ofPart() {
            return new Usage(read, written, false, escapes);
        }
    }

    private record Derived(Instruction pointer, boolean whole) {}

    private static final int FUNCTION_STORAGE = 7;

    private final SpirvModule module;
    private final MutableMap<Instruction, Usage> usages = UnifiedMap.newMap();
    private final MutableMap<OpFunction, ListIterable<OpFunctionParameter>> parameters = UnifiedMap.newMap();

    PointerUses(SpirvModule module) {
        this.module = module;
        for (OpFunction function : calleesFirst()) {
            for (OpFunctionParameter parameter : function.parameters()) {
                if (isLocalPointer(parameter)) {
                    usages.put(parameter, function.hasBody() ? follow(parameter) : Usage.ESCAPE);
                }
            }
            parameters.put(function, function.parameters());
        }
    }

    Usage of(OpFunctionParameter parameter) {
        return usages.getIfAbsentValue(parameter, Usage.NONE);
    }

    /** Only the pairs that overlap, or would if the caller's parameters did. */
    ListIterable<PointerPair> pairsOf(OpFunctionCall call) {
        MutableList<PointerPair> pairs = FastList.newList(0);
        ListIterable<OpFunctionParameter> all = parametersOf(call);
        all.forEachWithIndex((output, first) -> {
            if (of(output).written()) {
                Instruction root = rootOf(call, first);
                all.forEachWithIndex((other, second) -> {
                    if (first == second ? module.declares("Addresses") : usages.containsKey(other)) {
                        Instruction otherRoot = rootOf(call, second);
                        boolean overlaps = !isDeclared(root)
                                || !isDeclared(otherRoot)
                                || (first == second
                                        ? usages.getIfAbsentPut(root, () -> follow(root))
                                                .escapes()
                                        : root == otherRoot);
                        if (overlaps
                                || (root instanceof OpFunctionParameter && otherRoot instanceof OpFunctionParameter)) {
                            pairs.add(new PointerPair(output, other, root, otherRoot, overlaps));
                        }
                    }
                });
            }
        });
        return pairs;
    }

    /** Empty where the callee is not known yet, as in a cycle, or does not fit the call. */
    private ListIterable<OpFunctionParameter> parametersOf(OpFunctionCall call) {
        ListIterable<OpFunctionParameter> known = parameters.get(call.callee());
        return known == null || known.size() != call.wordCount() - OpFunctionCall.FIRST_ARGUMENT
                ? FastList.newList(0)
                : known;
    }

    private static Instruction rootOf(OpFunctionCall call, int argument) {
        return Pointers.root(call.operandAt(OpFunctionCall.FIRST_ARGUMENT + argument));
    }

    private static boolean isDeclared(Instruction root) {
        return root instanceof OpVariable || root instanceof OpFunctionParameter;
    }

    private static boolean isLocalPointer(Instruction value) {
        return value.type() instanceof OpTypePointer pointer && pointer.word(2) == FUNCTION_STORAGE;
    }

    private ListIterable<OpFunction> calleesFirst() {
        MutableList<OpFunction> order = FastList.newList();
        MutableSet<OpFunction> entered = UnifiedSet.newSet();
        MutableSet<OpFunction> finished = UnifiedSet.newSet();
        MutableList<OpFunction> pending = module.functions().toList();
        while (pending.notEmpty()) {
            OpFunction function = pending.getLast();
            if (entered.add(function)) {
                for (Instruction each : function.body().objects()) {
                    if (each instanceof OpFunctionCall call && !entered.contains(call.callee())) {
                        pending.add(call.callee());
                    }
                }
            } else if (finished.add(pending.remove(pending.size() - 1))) {
                order.add(function);
            }
        }
        return order;
    }

    private Usage follow(Instruction root) {
        Uses uses = module.uses();
        MutableMap<Instruction, Usage> byUser = UnifiedMap.newMap(4);
        MutableList<Derived> pointers = FastList.newListWith(new Derived(root, true));
        for (int index = 0; index < pointers.size(); index++) {
            Derived each = pointers.get(index);
            for (int slot = uses.first(each.pointer.id()); slot != Uses.END; slot = uses.next(slot)) {
                Instruction user = uses.user(slot);
                if ((Pointers.isChain(user) || user instanceof OpCopyObject) && uses.position(slot) == Pointers.BASE) {
                    pointers.add(new Derived(user, each.whole && user.wordCount() == Pointers.FIRST_INDEX));
                } else if (!uses.isMention(slot)) {
                    Usage usage = uses.isGuess(slot) ? Usage.ESCAPE : usageBy(user, uses.position(slot));
                    byUser.merge(user, each.whole ? usage : usage.ofPart(), Usage::and);
                }
            }
        }
        Usage all = byUser.injectInto(Usage.NONE, Usage::and);
        OpFunction function = root.function();
        boolean overwritten = all.overwritten && function != null && writesFirst(function, byUser);
        // An output that is not overwritten hands back some of what it was given, which counts as reading that.
        return new Usage(!overwritten && (all.read || all.written), all.written, overwritten, all.escapes);
    }

    private Usage usageBy(Instruction user, int position) {
        if (user instanceof OpFunctionCall call && !parametersOf(call).isEmpty()) {
            return usages.getIfAbsentValue(
                    parametersOf(call).get(position - OpFunctionCall.FIRST_ARGUMENT), Usage.ESCAPE);
        }
        if (user instanceof OpExtInst builtin && builtin.set().equals("GLSL.std.450")) {
            return builtin.name().equals("Modf") || builtin.name().equals("Frexp") ? Usage.WRITE : Usage.ESCAPE;
        }
        return switch (user.opcode()) {
            case Op.Load -> Usage.READ;
            case Op.Store -> position == 1 ? Usage.WRITE : Usage.ESCAPE;
            case Op.CopyMemory -> position == 1 ? Usage.WRITE : Usage.READ;
            default -> Usage.ESCAPE;
        };
    }

    /** Whether every path from the entry meets a whole write before it meets a read or a return. */
    private static boolean writesFirst(OpFunction function, MutableMap<Instruction, Usage> byUser) {
        MutableList<Block> unwritten = FastList.newListWith(function.body().entry());
        MutableSet<Block> met = UnifiedSet.newSet(unwritten);
        for (int index = 0; index < unwritten.size(); index++) {
            Block block = unwritten.get(index);
            Usage first = Usage.NONE;
            for (Instruction each = block.code().first();
                    each != null && !first.read && !first.overwritten;
                    each = each.next()) {
                first = each instanceof Return ? Usage.READ : byUser.getIfAbsentValue(each, Usage.NONE);
            }
            if (first.read) {
                return false;
            }
            if (!first.overwritten) {
                block.successors().select(met::add, unwritten);
            }
        }
        return true;
    }

    /** See {@link OpFunction#onlyUnpacks}. */
    static boolean onlyUnpacks(OpFunction function) {
        if (function.body().census().blocks != 1) {
            return false;
        }
        Instruction call = null;
        for (Instruction each : function.body().entry().code()) {
            boolean fits = switch (each.opcode()) {
                case Op.Load -> call == null && each.operandAt(3) instanceof OpFunctionParameter;
                case Op.FunctionCall -> call == null;
                case Op.CompositeExtract -> each.operandAt(3) == call;
                case Op.Store ->
                    each.operandAt(1) instanceof OpFunctionParameter
                            && (each.operandAt(2) == call || each.operandAt(2) instanceof OpCompositeExtract);
                default -> each instanceof Return;
            };
            if (!fits) {
                return false;
            }
            call = each instanceof OpFunctionCall ? each : call;
        }
        return call != null;
    }
}
