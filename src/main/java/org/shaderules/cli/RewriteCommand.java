package org.shaderules.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.shaderules.api.Format;
import org.shaderules.api.ShaderulesException;
import org.shaderules.api.UsageException;
import org.shaderules.cli.files.Depfile;
import org.shaderules.cli.files.Input;
import org.shaderules.cli.files.Inputs;
import org.shaderules.cli.files.Output;
import org.shaderules.cli.files.Outputs;
import org.shaderules.cli.files.Outputs.Job;

/** {@code shaderules rewrite}: pairs inputs with outputs, and gives each pair to a {@link FileRewriter}. */
final class RewriteCommand implements Command {
    static final Flag OUTPUT =
            Flag.single("output", "FILE", "write the one result to FILE").or("o");
    static final Flag OUT_DIR = Flag.single("out-dir", "DIR", "write results under DIR, mirroring each input folder");
    static final Flag IN_PLACE = Flag.toggle("in-place", "write each result over its input");
    static final Flag FORMAT = Flag.single("format", "spv|spvasm", "write SPIR-V as binary or as assembly");
    static final Flag REFORMAT = Flag.toggle("reformat", "print source afresh, in one fixed style");
    static final Flag LINE_DIRECTIVES = Flag.toggle("line-directives", "add #line, so that errors point at the input");
    static final Flag DIFF = Flag.toggle("diff", "print a unified diff instead of the result");
    static final Flag DEPFILE = Flag.single("depfile", "FILE", "list the files read, for Make and Ninja");
    static final Flag WATCH = Flag.toggle("watch", "run again whenever a rule or a shader is saved");
    static final Flag JOBS = Flag.single("jobs", "N", "do N files at once (default: one per processor)")
            .or("j");

    @Override
    public String name() {
        return "rewrite";
    }

    @Override
    public String summary() {
        return "run rule sets on shaders: files, folders, or - for standard input";
    }

    @Override
    public String operands() {
        return "INPUT...";
    }

    @Override
    public List<Flag> flags() {
        List<Flag> flags = new ArrayList<>(EngineFlags.ALL);
        flags.addAll(List.of(OUTPUT, OUT_DIR, IN_PLACE, FORMAT, REFORMAT, LINE_DIRECTIVES, DIFF, DEPFILE, WATCH, JOBS));
        flags.addAll(Narrator.ALL);
        flags.addAll(ShaderFlags.ALL);
        return flags;
    }

    @Override
    public int run(Arguments arguments, Console console) throws IOException {
        refuseContradictions(arguments);
        return arguments.has(WATCH) ? watch(arguments, console) : runOnce(arguments, console, null);
    }

    /** Ends only with the process, or an interrupt. Wrong usage ends the first run; later, it is a save to wait for. */
    private static int watch(Arguments arguments, Console console) throws IOException {
        List<Path> ownSets = new EngineFlags(arguments, console).ownSets();
        for (boolean first = true; ; first = false) {
            Watcher watcher = new Watcher();
            ownSets.forEach(watcher::addTree);
            arguments.operands().forEach(input -> watcher.addTree(console.path(input)));
            try {
                runOnce(arguments, console, watcher);
            } catch (WrongUsage | UsageException e) {
                if (first) {
                    throw e;
                }
                console.tell(Messages.failure(Main.PROGRAM, e));
            } catch (ShaderulesException e) {
                console.tell(Messages.failure(Main.PROGRAM, e));
                watcher.add(List.of(console.path(e.place().file())));
            }
            watcher.acceptFolders();
            console.tell(Messages.line(Main.PROGRAM, "note", "watching for changes"));
            if (!watcher.awaitChange()) {
                return SUCCESS;
            }
        }
    }

    private static int runOnce(Arguments arguments, Console console, @Nullable Watcher watcher) throws IOException {
        int threads = arguments.count(JOBS, Runtime.getRuntime().availableProcessors());
        ShaderFlags shaders = new ShaderFlags(arguments, console);
        Inputs inputs =
                shaders.inputs(arguments.value(OUT_DIR).map(console::path).orElse(null));
        boolean several = inputs.hasFolder() || arguments.operands().size() > 1;
        if (several
                && !arguments.has(OUT_DIR)
                && !arguments.has(IN_PLACE)
                && (arguments.has(OUTPUT) || !arguments.has(DIFF))) {
            throw new WrongUsage("a folder or several inputs need " + OUT_DIR + " or " + IN_PLACE);
        }
        Depfile depfile = arguments.has(DEPFILE) ? new Depfile() : null;
        FileRewriter rewriter = new FileRewriter(arguments, console, shaders, depfile, watcher);
        if (!inputs.found().isEmpty()) {
            rewriter.prepareFor(inputs.found().getFirst());
        }
        Outputs outputs = new Outputs(inputs.found());
        List<Job> jobs = plan(arguments, console, outputs);
        if (watcher != null) {
            if (jobs.stream()
                    .anyMatch(job -> job.output() != null && job.output().replacesItsInput())) {
                throw new WrongUsage(WATCH + " would rewrite its own output for ever; write it elsewhere");
            }
            watcher.add(inputs.found().stream().map(Input::path).toList());
        }
        Output depfileOutput = depfile == null
                ? null
                : outputs.extra(console.path(arguments.value(DEPFILE).orElseThrow()));
        boolean succeeded = shaders.tellRemarks(inputs);
        succeeded &= Batch.run(console, jobs, threads, rewriter::rewrite);
        // After a failure the old list stays, or Make would take the old output for up to date.
        if (succeeded && depfile != null && depfileOutput != null) {
            depfile.write(depfileOutput);
        }
        return succeeded ? SUCCESS : FAILURE;
    }

    private static void refuseContradictions(Arguments arguments) {
        arguments.atMostOne(OUTPUT, OUT_DIR, IN_PLACE);
        arguments.atMostOne(IN_PLACE, FORMAT);
        if (arguments.has(WATCH) && arguments.operands().contains("-")) {
            throw new WrongUsage(WATCH + " needs files, not standard input");
        }
        arguments.atMostOne(IN_PLACE, DEPFILE);
        if (arguments.operands().contains("-")
                && (arguments.has(OUT_DIR)
                        || arguments.has(IN_PLACE)
                        || arguments.operands().size() > 1)) {
            throw new WrongUsage("standard input goes alone, to standard output or to " + OUTPUT);
        }
        if (arguments.has(DEPFILE)
                && !arguments.has(OUT_DIR)
                && outputFile(arguments).isEmpty()) {
            throw new WrongUsage(DEPFILE + " needs " + OUTPUT + " or " + OUT_DIR);
        }
    }

    private static Optional<String> outputFile(Arguments arguments) {
        return arguments
                .value(OUTPUT)
                .filter(name -> !List.of("-", "/dev/stdout", "/dev/fd/1").contains(name));
    }

    private static List<Job> plan(Arguments arguments, Console console, Outputs outputs) {
        if (arguments.has(IN_PLACE)) {
            return outputs.at(Input::path);
        }
        if (arguments.has(OUT_DIR)) {
            Path folder = console.path(arguments.value(OUT_DIR).orElseThrow());
            Optional<String> format = arguments.choice(FORMAT);
            return outputs.at(input ->
                    folder.resolve(format.isEmpty() ? input.relative() : renamed(input.relative(), format.get())));
        }
        Optional<String> file = outputFile(arguments);
        if (file.isPresent() && (file.get().endsWith("/") || file.get().endsWith(File.separator))) {
            throw new WrongUsage(OUTPUT + " takes a file; for a folder, use " + OUT_DIR);
        }
        return file.isPresent() ? outputs.at(input -> console.path(file.get())) : outputs.printed();
    }

    /** Gives SPIR-V the extension of the format that it is written in. */
    private static Path renamed(Path file, String extension) {
        String name = file.getFileName().toString();
        return Format.of(name).filter(Format::isSpirv).isPresent()
                ? file.resolveSibling(name.substring(0, name.lastIndexOf('.') + 1) + extension)
                : file;
    }
}
