package org.loopspec.properties;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    static final JavaClasses PROJECT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test"))
            .importPackages("org.loopspec");

    private static final String[] MODEL = {
        "org.loopspec.js..",
        "org.loopspec.runtime..",
        "org.loopspec.node..",
        "org.loopspec.browser..",
        "org.loopspec.checker.."
    };

    /** They find the user's Node, ask it for its library, and keep the caches. No program chooses what they touch. */
    private static final String LOADERS = ".*\\.(NodeProcess|Installation|LibraryCache|CacheFolder|CodeCache)";

    @Test
    void dependenciesPointOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("explorer")
                .definedBy("org.loopspec.explorer..")
                .layer("loop")
                .definedBy("org.loopspec.loop..")
                .layer("language")
                .definedBy("org.loopspec.js..")
                .layer("runtime")
                .definedBy("org.loopspec.runtime..")
                .layer("node")
                .definedBy("org.loopspec.node..")
                .layer("browser")
                .definedBy("org.loopspec.browser..")
                .layer("checker")
                .definedBy("org.loopspec.checker..")
                .layer("api")
                .definedBy("org.loopspec")
                .layer("tools")
                .definedBy("org.loopspec.counterexamples..", "org.loopspec.conformance..")
                .layer("front")
                .definedBy("org.loopspec.cli..", "org.loopspec.properties..")
                .whereLayer("explorer")
                .mayNotAccessAnyLayer()
                .whereLayer("loop")
                .mayNotAccessAnyLayer()
                .whereLayer("language")
                .mayNotAccessAnyLayer()
                .whereLayer("runtime")
                .mayOnlyAccessLayers("loop", "language", "api")
                .whereLayer("node")
                .mayOnlyAccessLayers("loop", "language", "runtime", "api")
                .whereLayer("browser")
                .mayOnlyAccessLayers("loop", "language", "runtime", "api")
                .whereLayer("checker")
                .mayOnlyAccessLayers("explorer", "loop", "language", "runtime", "api")
                .whereLayer("front")
                .mayNotBeAccessedByAnyLayer()
                .check(PROJECT);
    }

    @Test
    void theLoopNeedsNoLibraryButVavr() {
        classes()
                .that()
                .resideInAPackage("org.loopspec.loop..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "org.loopspec.loop..", "io.vavr..", "java.lang..", "java.util..", "org.jspecify..", "")
                .check(PROJECT);
    }

    @Test
    void theModelStartsNoProcessAndOpensNoSocket() {
        noClasses()
                .that()
                .resideInAnyPackage(MODEL)
                .and()
                .haveNameNotMatching(LOADERS)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.lang\\.ProcessBuilder|java\\.net\\.(\\w*Socket|URL|http\\..*)|java\\.io\\.File(OutputStream|Writer)")
                .check(PROJECT);
    }

    @Test
    void onlyProjectFilesReachesTheDiskForAProgram() {
        noClasses()
                .that()
                .resideInAnyPackage(MODEL)
                .and()
                .doNotHaveSimpleName("ProjectFiles")
                .and()
                .haveNameNotMatching(LOADERS)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class)
                .check(PROJECT);
    }
}
