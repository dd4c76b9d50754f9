package org.shaderules.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.TreeMap;
import org.drools.codegen.common.GeneratedFile;
import org.drools.compiler.builder.impl.KnowledgeBuilderConfigurationImpl;
import org.drools.compiler.compiler.io.memory.MemoryFileSystem;
import org.drools.drl.ast.descr.PackageDescr;
import org.drools.drl.parser.DrlParser;
import org.drools.drl.parser.DroolsError;
import org.drools.drl.parser.DroolsParserException;
import org.drools.drl.parser.ParserError;
import org.drools.io.DescrResource;
import org.drools.model.codegen.execmodel.ModelBuilderImpl;
import org.drools.model.codegen.execmodel.PackageSources;
import org.kie.api.io.ResourceType;
import org.kie.internal.builder.KnowledgeBuilderError;
import org.kie.internal.builder.KnowledgeBuilderFactory;
import org.kie.internal.builder.conf.ParallelLambdaExternalizationOption;
import org.kie.internal.builder.conf.ParallelRulesBuildThresholdOption;
import org.kie.internal.builder.conf.PropertySpecificOption;
import org.kie.memorycompiler.CompilationProblem;
import org.kie.memorycompiler.CompilationResult;
import org.kie.memorycompiler.JavaCompiler;
import org.kie.util.maven.support.ReleaseIdImpl;

/** DRL in, class files out: the one place that uses the internal API of Drools' compiler. */
final class DroolsCompiler {
    /** Drools did not take the text. The message is its own, or the Java compiler's. */
    static final class Rejection extends Exception {
        /** From 1; 0 when Drools does not say, as with all but syntax errors. */
        final int line;

        final int column;

        /** The line of Java that the Java compiler objects to, or empty. */
        final String generatedLine;

        Rejection(String message, int line, int column, String generatedLine) {
            super(message, null, false, false);
            this.line = line;
            this.column = column;
            this.generatedLine = generatedLine;
        }

        Rejection(String message) {
            this(message, 0, 0, "");
        }

        String reason() {
            return String.valueOf(getMessage());
        }
    }

    private static final String SOURCES = "src/main/java/";

    /** The newest that Drools' parser of actions reads. */
    static final String JAVA_LEVEL = "21";

    private DroolsCompiler() {}

    static PackageDescr parse(String drl) throws Rejection {
        DrlParser parser = new DrlParser();
        try {
            PackageDescr parsed = parser.parse(null, drl);
            for (DroolsError error : parser.getErrors()) {
                throw error instanceof ParserError syntax
                        ? new Rejection(error.getMessage(), syntax.getRow(), syntax.getCol(), "")
                        : new Rejection(error.getMessage());
            }
            return parsed;
        } catch (DroolsParserException e) {
            throw new Rejection(String.valueOf(e.getMessage()));
        }
    }

    /** Class files by their paths. One compilation runs at a time, since Drools keeps caches in static fields. */
    static synchronized Map<String, byte[]> compile(PackageDescr parsed, ClassLoader loader) throws Rejection {
        try {
            return compileJava(generateJava(parsed, loader), loader);
        } catch (RuntimeException e) {
            // Drools reports many faults in rules by throwing.
            throw new Rejection(String.valueOf(e.getMessage() == null ? e : e.getMessage()));
        }
    }

    private static List<GeneratedFile> generateJava(PackageDescr parsed, ClassLoader loader) throws Rejection {
        Properties options = new Properties();
        options.put(PropertySpecificOption.PROPERTY_NAME, PropertySpecificOption.DISABLED.name());
        options.put(ParallelRulesBuildThresholdOption.PROPERTY_NAME, "-1");
        options.put(ParallelLambdaExternalizationOption.PROPERTY_NAME, "false");
        ModelBuilderImpl<PackageSources> builder = new ModelBuilderImpl<>(
                PackageSources::dumpSources,
                KnowledgeBuilderFactory.newKnowledgeBuilderConfiguration(options, loader)
                        .as(KnowledgeBuilderConfigurationImpl.KEY),
                new ReleaseIdImpl("org.shaderules", "rules", "1"),
                false);
        parsed.setPreferredPkgUUID("");
        parsed.getRules().forEach(Narrowing::confine);
        builder.batch().add(new DescrResource(parsed), ResourceType.DESCR).build();
        for (KnowledgeBuilderError error : builder.getErrors()) {
            throw new Rejection(error.getMessage());
        }
        List<GeneratedFile> files = new ArrayList<>();
        builder.getPackageSources().forEach(sources -> sources.collectGeneratedFiles(files));
        return files;
    }

    private static Map<String, byte[]> compileJava(List<GeneratedFile> files, ClassLoader loader) throws Rejection {
        MemoryFileSystem sources = new MemoryFileSystem();
        MemoryFileSystem classes = new MemoryFileSystem();
        files.forEach(file -> sources.write(SOURCES + file.relativePath(), file.contents()));
        String[] paths = files.stream()
                .map(file -> SOURCES + file.relativePath())
                .distinct()
                .toArray(String[]::new);
        CompilationResult result =
                JavaCompiler.createEclipseCompiler(JAVA_LEVEL).compile(paths, sources, classes, loader);
        for (CompilationProblem problem : result.getErrors()) {
            String generated = new String(sources.getBytes(problem.getFileName()), UTF_8);
            String line = generated
                    .lines()
                    .skip(Math.max(0, problem.getStartLine() - 1))
                    .findFirst()
                    .orElse("");
            throw new Rejection(problem.getMessage(), 0, 0, line);
        }
        Map<String, byte[]> compiled = new TreeMap<>();
        classes.getMap().forEach((path, bytes) -> compiled.put(path.asString(), bytes));
        return compiled;
    }
}
