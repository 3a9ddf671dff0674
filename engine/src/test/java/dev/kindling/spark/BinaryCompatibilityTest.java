package dev.kindling.spark;

import static java.lang.constant.ConstantDescs.INIT_NAME;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.reflect.AccessFlag;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Classes compiled against Spark must link against this API, once their names are relocated. */
class BinaryCompatibilityTest {
  private static final String OURS = "dev/kindling/spark/";

  /** What only the engine's own packages and the kernel call. */
  private static final Set<String> NOT_SPARKS =
      Set.of(
          "ActiveCluster",
          "ClusterHost",
          "status/StatusBoard",
          "host",
          "notePersisted",
          "persisted",
          "jobTags",
          "configuredJars",
          "Partitioners",
          "registerOnDriver",
          "of",
          "lineage",
          "persistence",
          "checkpointFolder",
          "narrow",
          "wide",
          "action",
          "beginCall",
          "configuredParallelism",
          "scala/Tuples",
          "sqlType",
          "terms",
          "named",
          "query",
          "syntax",
          "userFunction",
          "showString");

  /** Scala hides these fields of its longer tuples, so no class compiled against it uses them. */
  private static final Pattern TUPLE_FIELD = Pattern.compile("_\\dL.*");

  /** A field or method, in Spark's names. */
  private record Member(String name, String descriptor, boolean isStatic, boolean isBridge) {
    /** All that a compiler chooses it by. */
    String call() {
      return name + descriptor.substring(0, descriptor.indexOf(')') + 1);
    }

    String link() {
      return (isStatic ? "static " : "") + name + descriptor;
    }
  }

  static Stream<String> publicClasses() throws IOException, URISyntaxException {
    Path root =
        Path.of(SparkConf.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    try (Stream<Path> files = Files.walk(root.resolve(OURS))) {
      return files
          .map(file -> root.relativize(file).toString().replace(File.separatorChar, '/'))
          .filter(file -> file.endsWith(".class") && !file.startsWith(OURS + "embedded/"))
          .map(file -> file.substring(0, file.length() - ".class".length()))
          .filter(name -> read(name).orElseThrow().flags().has(AccessFlag.PUBLIC))
          .filter(name -> !NOT_SPARKS.contains(name.substring(OURS.length())))
          .toList()
          .stream();
    }
  }

  @ParameterizedTest
  @MethodSource("publicClasses")
  void linksAsSparksClassDoes(String name) {
    ClassModel ours = read(name).orElseThrow();
    assertThat(read(inSparkNames(name))).as("Spark's " + name).isPresent();
    ClassModel sparks = read(inSparkNames(name)).orElseThrow();
    List<Member> ourMembers = membersOf(ours).toList();
    Set<String> ourLinks = ourMembers.stream().map(Member::link).collect(Collectors.toSet());
    Map<String, Member> chosen = new HashMap<>();
    membersOf(sparks)
        .filter(member -> !member.isBridge())
        .forEach(member -> chosen.putIfAbsent(member.call(), member));

    List<String> faults = new ArrayList<>();
    if (ours.flags().has(AccessFlag.INTERFACE) != sparks.flags().has(AccessFlag.INTERFACE)) {
      faults.add("only one is an interface");
    }
    for (Member member : ourMembers) {
      Member expected = chosen.get(member.call());
      if (expected != null && !ourLinks.contains(expected.link())) {
        faults.add(member.link() + " should be " + expected.link());
      } else if (expected == null && !member.isBridge() && !isKnownAddition(member)) {
        faults.add(member.link() + " is not Spark's");
      }
    }
    assertThat(faults).as(name).isEmpty();
  }

  private static boolean isKnownAddition(Member member) {
    return NOT_SPARKS.contains(member.name())
        || member.descriptor().contains("dev/kindling/engine/")
        || TUPLE_FIELD.matcher(member.link()).matches();
  }

  /** Those that other packages can use, a class's own before those that it inherits. */
  private static Stream<Member> membersOf(ClassModel type) {
    Stream<Member> fields =
        type.fields().stream()
            .flatMap(
                field ->
                    member(
                        field.fieldName().stringValue(),
                        field.fieldType().stringValue(),
                        field.flags().flags()));
    Stream<Member> methods =
        type.methods().stream()
            .flatMap(
                method ->
                    member(
                        method.methodName().stringValue(),
                        method.methodType().stringValue(),
                        method.flags().flags()));
    Stream<Member> inherited =
        Stream.concat(type.superclass().stream(), type.interfaces().stream())
            .map(ClassEntry::asInternalName)
            .flatMap(parent -> read(parent).stream())
            .flatMap(BinaryCompatibilityTest::membersOf)
            .filter(member -> !member.name().equals(INIT_NAME));
    return Stream.of(fields, methods, inherited).flatMap(members -> members);
  }

  private static Stream<Member> member(String name, String descriptor, Set<AccessFlag> flags) {
    if (!flags.contains(AccessFlag.PUBLIC) && !flags.contains(AccessFlag.PROTECTED)) {
      return Stream.empty();
    }
    return Stream.of(
        new Member(
            name,
            inSparkNames(descriptor),
            flags.contains(AccessFlag.STATIC),
            flags.contains(AccessFlag.SYNTHETIC)));
  }

  private static String inSparkNames(String text) {
    return text.replace(OURS + "scala/", "scala/").replace(OURS, "org/apache/spark/");
  }

  private static Optional<ClassModel> read(String internalName) {
    try (InputStream in = ClassLoader.getSystemResourceAsStream(internalName + ".class")) {
      return in == null ? Optional.empty() : Optional.of(ClassFile.of().parse(in.readAllBytes()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
