package org.shaderules.source.edit;

import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.Dialect;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Editor;
import org.shaderules.ir.Internal;
import org.shaderules.ir.Limits;
import org.shaderules.source.Arm;
import org.shaderules.source.Assignment;
import org.shaderules.source.Call;
import org.shaderules.source.Declaration;
import org.shaderules.source.Declare;
import org.shaderules.source.Expression;
import org.shaderules.source.Function;
import org.shaderules.source.If;
import org.shaderules.source.Invocation;
import org.shaderules.source.Loop;
import org.shaderules.source.Return;
import org.shaderules.source.Shader;
import org.shaderules.source.Statement;
import org.shaderules.source.Variable;
import org.shaderules.source.Write;
import org.shaderules.source.facts.Exit;

/** The global {@code edit} of rules for GLSL and WGSL: the general verbs, and those that the built-in sets are made of. */
public final class SourceEditor extends GeneralVerbs implements Editor {
    private final Temporaries temporaries;
    private final Unfolding unfolding;
    private final Chains chains;
    private final Initializers initializers;
    private final Exits exits;
    private final Arguments arguments;
    private final Results results;
    private final Pasting pasting;
    private final Depth depth;
    private @Nullable Lift lift;

    public SourceEditor(Shader shader, Limits limits) {
        super(shader);
        temporaries = new Temporaries(shop);
        unfolding = new Unfolding(shop);
        chains = new Chains(shop);
        initializers = new Initializers(shop, headers, globals);
        depth = new Depth(shader);
        exits = new Exits(shop, templates);
        arguments = new Arguments(shop, temporaries, headers);
        results = new Results(shop, temporaries);
        pasting = new Pasting(shop, temporaries, arguments, results, globals, limits);
    }

    @Override
    @Internal
    public Dialect dialect() {
        return Dialect.SOURCE;
    }

    @Override
    @Internal
    public void begin(EditListener listener) {
        shop.language.forgetAnalyses();
        Lift fact = new Lift(listener);
        lift = fact;
        shop.changes.watch(parent -> fact.shaderChanged());
        shop.changes.begin(listener);
    }

    /** No edit is ever put off. */
    @Override
    @Internal
    public void settle() {}

    @Override
    @Internal
    public void verify() {
        Verifier.verify(shop.shader, shop.retyped);
        shop.language.verify(shop.shader);
    }

    @Override
    @Internal
    public void examine() {
        Verifier.examine(shop.shader);
    }

    private Lift lift() {
        return Objects.requireNonNull(lift);
    }

    // Hoisting. Rules ask for it with Hoist, WantsStatement and Prepare; these are the steps that serve them.

    /** Makes an expression the subject of the {@link Lift} fact, until its goal is reached. */
    public void startLift(Expression expression, Lift.Goal goal, String name, Variable.Kind kind) {
        lift().start(expression, goal, name, kind);
    }

    public void startLift(Expression expression, Lift.Goal goal, String name) {
        startLift(expression, goal, name, Variable.Kind.LET);
    }

    /** A name for a variable that keeps a value, such as {@code next_result} or {@code old_count}. */
    public String nameFor(Expression value) {
        return Naming.ofValue(value);
    }

    /** Goes back to what was being lifted before. */
    public void finishLift() {
        lift().finish();
    }

    /** Gives up, and tells which expression had been asked for. */
    public Expression abandonLift() {
        return lift().abandon();
    }

    /** Moves a value into a new variable before its statement. Nothing may be in its way: ask with {@code Hoist} otherwise. */
    public Variable bind(Expression value, String name, Variable.Kind kind) {
        lift().finish(value);
        return temporaries.bind(value, name, kind);
    }

    /** Makes an assignment or an increment a statement before its own, and uses its value in its place. */
    public void separate(Expression write, String name) {
        lift().finish(write);
        temporaries.separate((Write) write, name);
    }

    /** Turns {@code &&}, {@code ||}, {@code ?:} or a list of commas into statements before its own. */
    public void unfold(Expression wrapper) {
        lift().finish(wrapper);
        unfolding.unfold(wrapper);
    }

    /** Turns {@code x += e} into {@code x = x + e}, evaluating the indices of {@code x} once. */
    public void spellOut(Assignment compound) {
        temporaries.spellOut(compound);
    }

    /** Puts the first part of a {@code for} before the loop. */
    public void moveInitializerOut(Loop loop) {
        headers.moveInitializerOut(loop);
    }

    /** Tests the condition of a {@code for} or a {@code while} at the start of its body. */
    public void moveConditionIn(Loop loop) {
        headers.moveConditionIn(loop);
    }

    /** Moves a step or a {@code do}'s condition to the end of a body that has no {@code continue}. */
    public void moveToEndOfBody(Loop loop) {
        headers.moveToEnd(loop);
    }

    /** Moves a step or a {@code do}'s condition to the start of the body, for every trip but the first. */
    public void moveToNextTrip(Loop loop) {
        headers.moveToNextTrip(loop);
    }

    /** Turns WGSL's {@code for} into a {@code loop} with a {@code continuing}. */
    public void moveStepToContinuing(Loop loop) {
        headers.moveStepToContinuing(loop);
    }

    /** Moves the {@code @diagnostic} filters of the statement whose header holds an expression to a new block around it. */
    public void moveFiltersOut(Expression part) {
        headers.moveFiltersOut(Workshop.line(part));
    }

    /** Turns {@code else if} into {@code else { if }}. */
    public void nestArm(Arm arm) {
        chains.nest(arm);
    }

    /** Cuts an {@code else if} chain into statements side by side, at this arm and those like it. */
    public void flattenChain(Arm arm) {
        chains.flatten(arm);
    }

    /** Gives each variable of a declaration a declaration of its own. */
    public void splitDeclaration(Declare declare) {
        headers.split(declare);
    }

    // Returns.

    /** Declares a function's result variable, and returns it at the function's end. */
    public Exit openExit(Function function) {
        return exits.open(function);
    }

    /** How many levels guards would nest, because declarations stand between the returns. */
    public int guardDepth(Function function) {
        return Exits.guardDepth(function);
    }

    /** Puts a body, from its first return on, in a loop or a switch that runs once. */
    public void wrapInOneTrip(Exit exit) {
        exits.wrapInOneTrip(exit);
    }

    public Variable declareReturnFlag(Exit exit) {
        return exits.declareFlag(exit);
    }

    /** Makes what follows a guard clause its {@code else}. */
    public void moveRestIntoElse(Statement clause, Exit exit) {
        exits.moveRestIntoElse((If) clause, exit);
    }

    /** Puts what follows a statement under {@code if (!flag)}, as far as the next statement that may return. */
    public void guardWhatFollows(Statement statement, Variable flag, Exit exit) {
        exits.guardWhatFollows(statement, flag, exit);
    }

    /** Turns a return into a store of its value, the raising of the flag if one is given, and a {@code break} if it can have one. */
    public void recordReturn(Statement exit, @Nullable Variable result, @Nullable Variable flag) {
        exits.record((Return) exit, result, flag);
    }

    /** Turns {@code if (c) { } else { b }} into {@code if (!c) { b }}, and {@code else { if }} into {@code else if}. */
    public void tidyElse(Statement chain) {
        exits.tidyElse((If) chain);
    }

    // Calls.

    /**
     * Passes some outputs of a call through locals: each index is evaluated once, before the call, and the locals are written
     * back after it in the order of the parameters. Nothing may be in the call's way: ask with {@code Prepare}.
     */
    public void passThroughLocals(Expression call, Collection<?> outputs) {
        lift().notePassedThroughLocals(outputs);
        arguments.passThroughLocals((Invocation) call, outputs);
    }

    /** A GLSL global that hides, at a call, some builtin that the callee uses; null if there is none. */
    public @Nullable Declaration hiderOfBuiltin(Call call) {
        return globals.hiderOfBuiltin(call);
    }

    /** Whether a call's function would have to move past a {@code precision} statement, to see what its callee names. */
    public boolean movesPastPrecision(Call call) {
        return globals.movesPastPrecision(call);
    }

    /** How many statements deep the callee's would nest if they were pasted at a call. */
    public int depthAfterPasting(Call call) {
        return depth.afterPasting(call);
    }

    /** Evaluates the indices of a call's outputs before it. Nothing may be in the call's way. */
    public void pinOutputs(Call call) {
        arguments.pinOutputs(call);
    }

    /** Replaces a call by its callee's one expression, with the arguments pasted into it. */
    public void spliceFormula(Call call) {
        lift().finish(call);
        pasting.spliceFormula(call);
    }

    /**
     * Replaces a call by its callee's body. These of its value arguments are first copied to locals, and all others stand in
     * for their parameters. Nothing may be in the call's way. The result gets a statement of its own and becomes the
     * {@link CallResult} fact, for rules to place.
     */
    public void spliceBody(Call call, Collection<?> copied) {
        lift().finish(call);
        lift().show(pasting.spliceBody(call, copied));
    }

    /** Moves a pasted result out of its variable, to the place of its call. */
    public void unbindResult(CallResult result) {
        results.unbind(result);
    }

    /** Has a pasted body work on the heir of its result: {@code T result; .. T x = result;} becomes {@code T x; ..}. */
    public void handResultToHeir(CallResult result) {
        results.handToHeir(result);
    }

    /** Removes the statement that evaluates an unused result. */
    public void dropResult(CallResult result) {
        results.drop(result);
    }

    /** Moves the initialiser of the GLSL global around an expression, and the later ones that are not constant, into {@code main}. */
    public void initializeInMain(Expression part) {
        initializers.moveIntoMain(Objects.requireNonNull(part.enclosing(Variable.class)));
    }

    /**
     * Moves a function's body into a new function, which returns these of its parameters as part of its result, and gives that.
     * The old one is left to call it.
     */
    public Function splitSignature(Function function, Collection<?> outputs, boolean alwaysStruct, String name) {
        return Signatures.split(
                shop,
                function,
                function.parameters().stream().filter(outputs::contains).toList(),
                alwaysStruct,
                name);
    }
}
