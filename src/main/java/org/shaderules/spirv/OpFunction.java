package org.shaderules.spirv;

import java.util.Locale;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.list.mutable.primitive.IntArrayList;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Internal;
import org.shaderules.ir.Routine;

/** A function. None of its properties opens its {@link Body} unless it says so. */
public final class OpFunction extends Instruction implements Routine {
    private static final int CONTROL = 3;
    private static final int DONT_INLINE = 2;
    private static final int BY_VALUE = 2;

    private @Nullable Body body;

    boolean entryPoint;
    boolean visibleOutside;
    boolean recursive;

    OpFunction() {}

    @Internal
    public Body body() {
        if (body == null) {
            body = new Body(this);
        }
        return body;
    }

    /** Its OpName, without the signature that glslang adds, as in {@code shade(vf3;}; or else its id. */
    @Override
    public String name() {
        String name = nameOrId();
        return name.indexOf('(') > 0 ? name.substring(0, name.indexOf('(')) : name;
    }

    public Type returnType() {
        return typeAt(1);
    }

    public Type functionType() {
        return typeAt(4);
    }

    public ListIterable<OpFunctionParameter> parameters() {
        return body().objects().selectInstancesOf(OpFunctionParameter.class);
    }

    @Override
    public boolean hasBody() {
        return body().census().blocks > 0;
    }

    @Override
    public boolean entryPoint() {
        return entryPoint;
    }

    @Override
    public boolean visibleOutside() {
        return visibleOutside;
    }

    @Override
    public boolean noInline() {
        return (word(CONTROL) & DONT_INLINE) != 0;
    }

    @Override
    public boolean returnsEarly() {
        Census census = body().census();
        if (census.returns != 1 || !census.returnMayBeNested) {
            return census.returns > 1;
        }
        return body().blocks()
                .anySatisfy(block -> block.terminator() instanceof Return only && only.construct() != null);
    }

    /** Whether it holds an {@link Abort}, in code pasted into it too. */
    public boolean aborts() {
        return body().census().aborts > 0;
    }

    /** Whether the grammar knows all of its instructions. */
    public boolean understood() {
        return body().census().unknown == 0;
    }

    /** Whether a pointer parameter stands for a copy of what it points to, as in OpenCL kernels. */
    public boolean copiesAnArgument() {
        return !module().structured() && parameters().anySatisfy(this::passedByValue);
    }

    private boolean passedByValue(OpFunctionParameter parameter) {
        return module().annotations()
                .decorations(parameter.id(), "FuncParamAttr")
                .anySatisfy(attribute -> attribute.word(attribute.wordCount() - 1) == BY_VALUE);
    }

    /** Whether a value that is {@link Crossing#IMPOSSIBLE} to bring over a new edge leaves its block. Opens the body. */
    @Internal
    public boolean holdsPinnedValue() {
        return Crossing.anyPinned(body());
    }

    /** The number of its instructions. */
    public int size() {
        return body().census().size();
    }

    /** The stage that it is an entry point of, such as {@code vertex}, {@code fragment} or {@code compute}; else null. */
    @Override
    public @Nullable String stage() {
        OpEntryPoint entry = entries().getFirst();
        if (entry == null) {
            return null;
        }
        return entry.executionModel()
                .replaceAll("^GL|ellation|(KHR|EXT|NV)$", "")
                .replaceAll("(?<=.)(?=[A-Z])", "_")
                .toLowerCase(Locale.ROOT);
    }

    /** Whether it is an entry point with the variable in its interface. */
    public boolean lists(OpVariable variable) {
        return entries()
                .anySatisfy(entry -> IntArrayList.newListWith(entry.idPositions())
                        .anySatisfy(at -> entry.word(at) == variable.id()));
    }

    private ListIterable<OpEntryPoint> entries() {
        return entryPoint
                ? FastList.newList(module().section(Section.ENTRY_POINTS))
                        .selectInstancesOf(OpEntryPoint.class)
                        .select(entry -> entry.target() == this)
                : FastList.newList(0);
    }

    /** Whether all it does is call one function and store the parts of that result through its parameters. */
    public boolean onlyUnpacks() {
        return PointerUses.onlyUnpacks(this);
    }

    /** For verbs only: whoever could run it from outside now runs {@code shim}. */
    @Internal
    public void hideBehind(OpFunction shim) {
        shim.visibleOutside = visibleOutside;
        visibleOutside = false;
    }

    @Override
    String operandNames() {
        return ",,functionControl,functionType";
    }

    /** Its one return; null if it has none or several. Opens the body. */
    public @Nullable Return exit() {
        ListIterable<Return> returns =
                body().blocks().collect(Block::terminator).selectInstancesOf(Return.class);
        return returns.size() == 1 ? returns.getFirst() : null;
    }
}
