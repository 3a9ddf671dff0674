package dev.kindling.installer;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the arrows between modules. It lives here because this module sees all of them. */
class ArchitectureTest {
  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("dev.kindling");

  private static String[] packages(String names) {
    return Stream.of(names.split(" "))
        .map(name -> "dev.kindling." + name + "..")
        .toArray(String[]::new);
  }

  @ParameterizedTest(name = "{0} may be used by {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          visualizers | lib kernel workbench  | an engine reports events and draws nothing
          api         | engine spark bridge lib kernel | only the two sides of the contract know it
          engine      | spark                 | the kernel finds its engine by ServiceLoader
          spark       | engine lib              | the kernel and the window work with any engine
          kernel      | workbench             | engines and pictures work without a notebook
          bridge      | bridge                | the kernel finds this engine by ServiceLoader too
          lib         | lib                   | helpers are built once for each engine
          workbench   | workbench             | everything else works without a window
          """)
  void moduleIsUsedOnlyBy(String module, String users, String reason) {
    classes()
        .that()
        .resideInAnyPackage(packages(module))
        .should()
        .onlyHaveDependentClassesThat()
        .resideInAnyPackage(packages(module + " " + users))
        .because(reason)
        .check(CLASSES);
  }

  @ParameterizedTest(name = "{0} may be used by {1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          javafx..     | workbench | pictures are drawn once, for the screen and for files
          org.apache.spark.. | bridge lib engine.sql.parser | of Spark, the embedded engine loads only the grammar
          org.eclipse.aether.. | kernel.maven | there is one resolver, and kernels have none
          jdk.jshell.. | kernel    | the engine runs compiled programs too
          """)
  void libraryIsUsedOnlyBy(String library, String module, String reason) {
    noClasses()
        .that()
        .resideOutsideOfPackages(packages(module))
        .should()
        .dependOnClassesThat()
        .resideInAPackage(library)
        .because(reason)
        .check(CLASSES);
  }

  @Test
  void clientsStayOutOfTheKernelsProcess() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("workbench kernel.client"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(packages("kernel.server kernel.shell kernel.bytecode"))
        .because("a crash in a cell must cost the kernel, never the notebook")
        .check(CLASSES);
  }

  @Test
  void engineBorrowsOnlyPlainTypesFromTheApi() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("engine"))
        .should()
        .dependOnClassesThat()
        .haveNameMatching("dev.kindling.spark.*(RDD|RDDLike|SparkContext|SparkSession)")
        .because("the API is a thin layer over the engine, never the reverse")
        .check(CLASSES);
  }

  @Test
  void pictureDataLoadsNoDrawingLibrary() {
    noClasses()
        .that()
        .resideInAnyPackage(packages("visualizers.picture visualizers.facts"))
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage("java.awt..", "org.jfree..", "org.eclipse.elk..")
        .because("the kernel makes pictures' data, and has none of these")
        .check(CLASSES);
  }

  @Test
  void packagesHaveNoCycles() {
    slices()
        .matching("dev.kindling.(**)")
        .should()
        .beFreeOfCycles()
        .ignoreDependency(
            resideInAPackage("dev.kindling.spark.."), resideInAPackage("dev.kindling.spark.."))
        .because(
            "a package is understood from those below it; only Spark's own layout is not ours to"
                + " choose")
        .check(CLASSES);
  }
}
