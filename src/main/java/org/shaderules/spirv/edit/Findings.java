package org.shaderules.spirv.edit;

import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.eclipse.collections.api.list.ListIterable;
import org.eclipse.collections.api.list.MutableList;
import org.eclipse.collections.api.map.MutableMap;
import org.eclipse.collections.impl.list.mutable.FastList;
import org.eclipse.collections.impl.map.mutable.UnifiedMap;
import org.eclipse.collections.impl.map.mutable.primitive.ObjectIntHashMap;
import org.eclipse.collections.impl.utility.Iterate;
import org.jspecify.annotations.Nullable;
import org.shaderules.ir.EditListener;
import org.shaderules.ir.Interruption;
import org.shaderules.ir.Limit;
import org.shaderules.ir.Limits;
import org.shaderules.spirv.Block;
import org.shaderules.spirv.Instruction;
import org.shaderules.spirv.Nesting;
import org.shaderules.spirv.OpFunction;
import org.shaderules.spirv.OpString;
import org.shaderules.spirv.Section;
import org.shaderules.spirv.SpirvModule;
import org.shaderules.spirv.analysis.Breaks;
import org.shaderules.spirv.analysis.Liveness;
import org.shaderules.spirv.analysis.Loop;
import org.shaderules.spirv.analysis.Markers;
import org.shaderules.spirv.analysis.Shapes;
import org.shaderules.spirv.analysis.ValueNumbers;
import org.shaderules.spirv.analysis.VariableUses;
import org.shaderules.spirv.facts.Accesses;
import org.shaderules.spirv.facts.BreakingIf;
import org.shaderules.spirv.facts.Chain;
import org.shaderules.spirv.facts.CountedLoop;
import org.shaderules.spirv.facts.DeadBlock;
import org.shaderules.spirv.facts.Diamond;
import org.shaderules.spirv.facts.EmptyBlock;
import org.shaderules.spirv.facts.Finding;
import org.shaderules.spirv.facts.IdleLoop;
import org.shaderules.spirv.facts.IdleMarker;
import org.shaderules.spirv.facts.Overwritten;
import org.shaderules.spirv.facts.Repeat;
import org.shaderules.spirv.facts.SingleTrip;
import org.shaderules.spirv.facts.SoleCase;
import org.shaderules.spirv.facts.Unread;
import org.shaderules.spirv.facts.UnreadInsert;

/**
 * Runs the analyses whose findings rules want, and keeps those findings in the session. Running one after every edit
 * would be quadratic, so they wait until no rule can fire, and then the cheapest that has news goes first.
 */
final class Findings {
    private final SpirvModule module;
    private final EditListener listener;
    private final MutableList<Analysis> analyses = FastList.newList(0);
    private final MutableMap<Instruction, Entry> about = UnifiedMap.newMap(0);
    private final @Nullable Analysis shapes;
    private final @Nullable Analysis liveness;
    private final @Nullable Sheet privates;
    private final @Nullable Analysis loops;
    private final Thinned thinned = new Thinned();
    private boolean news;

    /** A finding, for as long as rules may see it. */
    private final class Notice {
        @Nullable
        Finding finding;

        Notice(Finding finding) {
            this.finding = finding;
        }

        void withdraw() {
            if (finding != null) {
                listener.removed(finding);
                finding = null;
            }
        }
    }

    /** One notice under one instruction, and the next under that instruction. */
    private record Entry(Notice notice, @Nullable Entry next) {}

    /** What an analysis found at one version of a function. */
    private final class Sheet {
        final MutableList<Notice> notices = FastList.newList(0);
        long version = -1;

        void add(Finding finding) {
            if (listener.wants(finding.getClass())) {
                Notice notice = new Notice(finding);
                notices.add(notice);
                file(notice, finding.subject());
                if (finding instanceof Repeat repeat) {
                    file(notice, repeat.earlier());
                }
                listener.added(finding);
                news = true;
            }
        }

        void renew(long now, Consumer<Consumer<Finding>> analysis) {
            if (version != now) {
                version = now;
                notices.each(Notice::withdraw);
                notices.clear();
                analysis.accept(this::add);
            }
        }
    }

    private final class Analysis {
        final BiConsumer<OpFunction, Consumer<Finding>> search;
        final MutableMap<OpFunction, Sheet> sheets = UnifiedMap.newMap();

        Analysis(BiConsumer<OpFunction, Consumer<Finding>> search) {
            this.search = search;
        }

        Sheet sheetOf(OpFunction function) {
            return sheets.getIfAbsentPut(function, Sheet::new);
        }

        void renew(OpFunction function) {
            sheetOf(function).renew(function.body().version(), found -> search.accept(function, found));
        }
    }

    Findings(SpirvModule module, EditListener listener) {
        this.module = module;
        this.listener = listener;
        privates = listener.wants(Accesses.class) ? new Sheet() : null;
        if (privates != null) {
            analyses.add(new Analysis(VariableUses::ofLocals));
        }
        boolean structured = module.structured();
        boolean wantsShapes = wantsAny(
                DeadBlock.class, Chain.class, EmptyBlock.class, BreakingIf.class, Diamond.class, SoleCase.class);
        shapes = structured && wantsShapes ? new Analysis(Findings::findShapes) : null;
        if (shapes != null) {
            analyses.add(shapes);
        }
        if (wantsAny(Repeat.class, Overwritten.class)) {
            analyses.add(new Analysis(new ValueNumbers(module)::run));
        }
        liveness = wantsAny(Unread.class, UnreadInsert.class) ? new Analysis(new Liveness(module)::run) : null;
        // It goes before the loops, where a chain of unread results would otherwise die one loop a round.
        if (liveness != null) {
            analyses.add(liveness);
        }
        boolean wantsLoops = wantsAny(SingleTrip.class, IdleLoop.class, CountedLoop.class);
        loops = structured && wantsLoops ? new Analysis(Findings::findLoops) : null;
        if (loops != null) {
            analyses.add(loops);
        }
        // Every marker leads to the name of a file, which most modules lack.
        if (listener.wants(IdleMarker.class)
                && Iterate.anySatisfy(module.section(Section.SOURCES), OpString.class::isInstance)) {
            analyses.add(new Analysis(Markers::run));
        }
    }

    @SafeVarargs
    private boolean wantsAny(Class<? extends Finding>... kinds) {
        boolean any = false;
        for (Class<? extends Finding> kind : kinds) {
            any |= listener.wants(kind);
        }
        return any;
    }

    private static void findShapes(OpFunction function, Consumer<Finding> found) {
        function.body().refreshNesting();
        for (Block block : function.body().blocks()) {
            Shapes.at(block, found);
            Breaks breaks = block.unreachable() || Shapes.headsEmptySwitch(block) ? null : Breaks.of(block);
            if (breaks != null) {
                found.accept(new SoleCase(block, breaks.guards()));
            }
        }
    }

    private static void findLoops(OpFunction function, Consumer<Finding> found) {
        MutableList<Block> headers = function.body().blocks().select(Block::loopHeader);
        refuseDeepNest(headers, function.module().limits());
        for (Block block : headers) {
            Interruption.check();
            Loop loop = Loop.of(block);
            if (loop != null) {
                loop.report(found);
            }
        }
    }

    /** Each loop is analysed with all that it holds, which costs the square of the depth. */
    private static void refuseDeepNest(ListIterable<Block> headers, Limits limits) {
        ObjectIntHashMap<Block> depths = new ObjectIntHashMap<>();
        for (Block header : headers) {
            Nesting nesting = header.nesting();
            int depth = 1 + (nesting == null ? 0 : depths.get(nesting.breakTarget()));
            if (depth > limits.of(Limit.NESTING)) {
                throw limits.passed(Limit.NESTING, header.origin());
            }
            depths.put(header, depth);
        }
    }

    /** Runs the analyses of what has changed: all of them, or only until one has something to report. */
    void renew(boolean all) {
        if (analyses.isEmpty()) {
            return;
        }
        news = false;
        ListIterable<OpFunction> functions = module.functions().select(each -> each.hasBody() && each.understood());
        if (privates != null) {
            long version = module.functions().sumOfInt(each -> each.body().version()) + ((long) functions.size() << 32);
            privates.renew(version, found -> VariableUses.ofPrivates(module, found));
        }
        for (Analysis analysis : analyses) {
            // Sharing an unread value would give it readers, and dropping one would end a repeat: so never both at
            // once.
            if (analysis == liveness && news) {
                continue;
            }
            functions.each(analysis::renew);
            if (news && (!all || analysis == liveness)) {
                return;
            }
        }
    }

    void erasing(Instruction instruction) {
        if (shapes != null || loops != null) {
            thinned.note(instruction);
        }
    }

    /**
     * Looks again at the constructs that erasing may have left with nothing to do, and says whether it found any. Where
     * each of many only feeds the next, whole analyses would find one a round.
     */
    boolean revisitThinned() {
        news = false;
        for (Block block : thinned.take()) {
            revisit(block);
            Loop loop = listener.wants(IdleLoop.class) ? Loop.of(block) : null;
            if (loops != null && loop != null && loop.isIdle()) {
                withdraw(block);
                loops.sheetOf(Objects.requireNonNull(block.function())).add(new IdleLoop(block));
            }
        }
        return news;
    }

    /** Looks again at the shapes around one block, so that an edit can lead to the next without a whole analysis. */
    void revisit(Block block) {
        if (shapes != null && block.list() != null) {
            Entry kept = null;
            for (Entry entry = about.remove(block); entry != null; entry = entry.next) {
                Finding finding = entry.notice.finding;
                if (finding == null || Shapes.isLocal(finding)) {
                    entry.notice.withdraw();
                } else {
                    kept = new Entry(entry.notice, kept);
                }
            }
            if (kept != null) {
                about.put(block, kept);
            }
            Shapes.at(block, shapes.sheetOf(Objects.requireNonNull(block.function()))::add);
        }
    }

    private void file(Notice notice, Instruction instruction) {
        about.put(instruction, new Entry(notice, about.get(instruction)));
    }

    /** For a function with new edges, where a value may no longer dominate its repeat. */
    void withdrawAllIn(OpFunction function) {
        for (Analysis analysis : analyses) {
            analysis.sheetOf(function).notices.each(Notice::withdraw);
        }
    }

    /** Withdraws the findings about an instruction that is gone, or that no longer means what it did. */
    void withdraw(Instruction instruction) {
        for (Entry entry = about.isEmpty() ? null : about.remove(instruction); entry != null; entry = entry.next) {
            entry.notice.withdraw();
        }
    }
}
