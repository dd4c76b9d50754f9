package org.shaderules.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.shaderules.release.Shell.Run;

@EnabledOnOs(OS.LINUX)
class ExamplesIT {
    /** A repository that holds this build and borrows the rest, so that the user's own gets no unreleased jar. */
    private static final String INSTALL = """
            installed=repository/org/shaderules/shaderules/$VERSION/shaderules-$VERSION
            mkdir -p ${installed%%/*}
            trap 'rm -r repository' EXIT
            cp "$PROJECT/pom.xml" $installed.pom
            cp "$PROJECT/target/shaderules-$VERSION.jar" $installed.jar
            cp "$JAR" $installed-all.jar
            (cd '%s'; for group in * org/*; do [ -e "$OLDPWD/repository/$group" ] || ln -s "$PWD/$group" "$OLDPWD/repository/$group"; done)
            export MAVEN_ARGS="-Dmaven.repo.local=$PWD/repository" MAVEN_OPTS=-XX:TieredStopAtLevel=1
            """.formatted(System.getProperty("shaderules.repository"));

    @Test
    void ninjaRewritesAgainWhenOnlyAnIncludeChanges(@TempDir Path folder) throws Exception {
        Shell shell = new Shell(folder).needing("cmake", "ninja");
        shell.run("""
                cp -R "$PROJECT/docs/examples/cmake" 'my game'
                mkdir tools
                printf '#!/bin/sh\\nexec "$JAVA_HOME/bin/java" -jar "$JAR" "$@"\\n' > tools/shaderules
                chmod +x tools/shaderules
                PATH=$PWD/tools:$PATH cmake -G Ninja -S 'my game' -B 'my build'
                cmake --build 'my build'""");
        Path output = folder.resolve("my build/shaders/sky.frag");
        assertThat(output).content().contains("0.25").containsOnlyOnce("return ");
        assertThat(shell.run("cmake --build 'my build'").out()).contains("no work to do");
        shell.run("sed -i s/0.25/0.75/ 'my game/shaders/haze.glsl'; cmake --build 'my build'");
        assertThat(output).content().contains("0.75");
    }

    @Test
    void makeReadsTheDepfile(@TempDir Path folder) throws Exception {
        new Shell(folder).needing("make").run("""
                include='#1 $x:y.glsl'
                echo 'int x;' > "$include"
                echo "#include \\"$include\\"" > 'my a.frag'
                shaderules rewrite 'my a.frag' -o out.frag --depfile out.d
                printf 'out.frag:\\n\\ttrue\\ninclude out.d\\n' > Makefile
                make --question
                touch -d '1 hour' "$include"
                make --question || test $? = 1
                make | grep -x true
                rm "$include"
                make | grep -x true""");
    }

    @Test
    void mavenRewritesAFolderIntoItsResources(@TempDir Path folder) throws Exception {
        new Shell(folder).needing("mvn").run(INSTALL + """
                cp -R "$PROJECT/docs/examples/maven" .
                mvn --batch-mode --file maven process-resources""");
        assertThat(folder.resolve("maven/target/classes/shaders/sky.wgsl"))
                .content()
                .contains("fn haze")
                .doesNotContain("return 0.0");
    }

    @Test
    void aSeparateProjectRunsItsOwnRulesWithNoneOfTheCommandLinesLibraries(@TempDir Path folder) throws Exception {
        Run run = new Shell(folder).needing("mvn").run(INSTALL + """
                cp -R "$PROJECT/docs/examples/library" .
                mvn --batch-mode --quiet --file library compile exec:java
                mvn --batch-mode --quiet --file library exec:exec -Dexec.executable=echo -Dexec.args=%classpath""");
        assertThat(run.out())
                .contains("haze is tuned by hand", "return 0.0", "drools-core")
                .doesNotContain(
                        "return 0.5", "jopt-simple", "progressbar", "jmh-core", "slf4j-nop", "jackson", "lwjgl");
    }
}
