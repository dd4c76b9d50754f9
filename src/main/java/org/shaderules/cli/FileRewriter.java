package org.shaderules.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.Format;
import org.shaderules.api.Result;
import org.shaderules.api.Settings;
import org.shaderules.api.Shaderules;
import org.shaderules.cli.Batch.Outcome;
import org.shaderules.cli.files.ConfinedIncludes;
import org.shaderules.cli.files.Depfile;
import org.shaderules.cli.files.FileFault;
import org.shaderules.cli.files.Input;
import org.shaderules.cli.files.Output;
import org.shaderules.cli.files.Outputs.Job;

/** Takes one file of {@code shaderules rewrite} from its input to its output. Several threads share it. */
final class FileRewriter {
    private static final byte[] NOTHING = {};

    private final Console console;
    private final ShaderFlags shaders;
    private final @Nullable Depfile depfile;
    private final Shaderules engine;
    private final Settings settings;
    private final int inputLimit;
    private final List<Path> ruleFiles;
    private final boolean diff;
    private final Narrator.Wishes wishes;
    private final @Nullable Watcher watcher;

    FileRewriter(
            Arguments arguments,
            Console console,
            ShaderFlags shaders,
            @Nullable Depfile depfile,
            @Nullable Watcher watcher) {
        this.watcher = watcher;
        this.console = console;
        this.shaders = shaders;
        this.depfile = depfile;
        Settings styled = shaders.settings()
                .withReformat(arguments.has(RewriteCommand.REFORMAT))
                .withLineDirectives(arguments.has(RewriteCommand.LINE_DIRECTIVES));
        settings = arguments
                .choice(RewriteCommand.FORMAT)
                .map(ShaderFlags::format)
                .map(styled::withOutputFormat)
                .orElse(styled);
        diff = arguments.has(RewriteCommand.DIFF);
        wishes = Narrator.Wishes.of(arguments);
        EngineFlags engineFlags = new EngineFlags(arguments, console);
        engine = engineFlags.build();
        inputLimit = engineFlags.inputLimit();
        ruleFiles = engine.ruleFiles();
        if (watcher != null) {
            watcher.add(ruleFiles);
        }
    }

    /** Loads the rules on another thread while this one plans and reads. */
    void prepareFor(Input input) {
        Format format = settings.format().orElse(Format.of(input.name()).orElse(Format.GLSL));
        Thread loader = new Thread(() -> engine.prepare(format), "shaderules-loader");
        // The first rewrite meets the same fault, and reports it.
        loader.setUncaughtExceptionHandler((thread, fault) -> {});
        loader.setDaemon(true);
        loader.start();
    }

    /** Never throws: one bad file must not stop the others. */
    Outcome rewrite(Job job) {
        String name = job.input().name();
        if (job.refusal() != null) {
            return Outcome.failure(Messages.error(name, job.refusal()));
        }
        Narrator narrator = new Narrator(wishes, name);
        try {
            return rewrite(name, job.input(), job.output(), narrator);
        } catch (FileFault e) {
            return Outcome.failure(narrator.story() + Messages.error(name, FileFault.reason(e)));
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            return Outcome.failure(narrator.story() + Messages.failure(name, e));
        }
    }

    private Outcome rewrite(String name, Input input, @Nullable Output output, Narrator narrator) throws FileFault {
        byte[] shader = input.read(console.in(), inputLimit);
        ConfinedIncludes includes = shaders.includes(input, inputLimit);
        Result result;
        try {
            result = narrator.rewrite(engine, shader, settings.withIncludes(includes));
        } finally {
            if (watcher != null) {
                watcher.add(includes.read());
            }
        }
        byte[] printed = diff ? diff(name, shader, result) : output == null ? printable(result) : NOTHING;
        if (output != null) {
            List<Path> alsoRead = new ArrayList<>(includes.read());
            alsoRead.addAll(ruleFiles);
            write(input, output.against(input, shader), result, alsoRead);
        }
        return new Outcome(printed, narrator.story(), false);
    }

    private void write(Input input, Output output, Result result, List<Path> alsoRead) throws FileFault {
        if (output.replacesItsInput() && result.changed() && !result.keepsPreprocessing()) {
            throw new FileFault("the output is one configuration of this file, so writing over it would lose"
                    + " conditionals, includes or macros; write it elsewhere");
        }
        if (output.replacesItsInput() && !result.keepsComments()) {
            throw new FileFault(
                    "assembly is written afresh, so writing over this file would lose its comments; write it elsewhere");
        }
        for (Path file : alsoRead) {
            output.mustNotReplace(file);
        }
        if (depfile != null) {
            depfile.add(output.path(), input, alsoRead);
        }
        if (result.changed() || !output.replacesItsInput()) {
            output.write(result.output());
        }
    }

    private byte[] printable(Result result) throws FileFault {
        if (!console.outIsTerminal()) {
            return result.output();
        }
        if (result.format() == Format.SPV) {
            throw new FileFault("binary is not written to a terminal; use -o FILE, or --format spvasm to read it");
        }
        return Printable.lines(new String(result.output(), UTF_8)).getBytes(UTF_8);
    }

    private byte[] diff(String name, byte[] shader, Result result) {
        if (!result.changed()) {
            return NOTHING;
        }
        return result.format().isSpirv()
                ? Diff.between(
                        name,
                        result.inputText().getBytes(UTF_8),
                        result.outputText().getBytes(UTF_8),
                        console)
                : Diff.between(name, shader, result.output(), console);
    }
}
