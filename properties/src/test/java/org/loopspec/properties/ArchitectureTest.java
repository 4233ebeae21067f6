package org.loopspec.properties;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PROJECT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test"))
            .importPackages("org.loopspec");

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
                .layer("hosts")
                .definedBy("org.loopspec", "org.loopspec.hosts..")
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
                .whereLayer("hosts")
                .mayOnlyAccessLayers("explorer", "loop", "language")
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
                .resideInAnyPackage("org.loopspec.hosts..", "org.loopspec.js..")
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
                .resideInAnyPackage("org.loopspec.hosts..", "org.loopspec.js..")
                .and()
                .doNotHaveSimpleName("ProjectFiles")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class)
                .check(PROJECT);
    }
}
