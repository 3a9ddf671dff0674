package dev.kindling.kernel;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A source file pasted into a cell runs as it would under the {@code java} command. */
class PastedProgramTest {
  private static TestKernel kernel;

  @BeforeAll
  static void start(@TempDir Path folder) {
    kernel = new TestKernel(folder);
  }

  @AfterAll
  static void close() {
    kernel.close();
  }

  @Test
  void classesMayStandBelowTheLambdasThatUseThem() {
    String program =
        """
        public class Lengths {
          public static void main(String[] args) {
            var lengths = sc.parallelize(List.of("a bb", "bb")).flatMap(line -> Words.of(line).iterator())
                .mapToPair(word -> new Tuple2<>(word, 1)).reduceByKey((a, b) -> a + b);
            System.out.println(lengths.sortByKey().collect());
          }
        }
        class Words {
          static List<String> of(String line) {
            return Stream.of(line.split(" ")).map(word -> Case.upper(word)).map(word -> word.strip()).toList();
          }
        }
        class Case {
          static String upper(String word) {
            return Stream.of(word).map(each -> Trim.of(each)).map(each -> each.toUpperCase()).findAny().get();
          }
        }
        class Trim {
          static String of(String word) { return word.strip(); }
        }
        """;
    assertThat(kernel.print(program)).isEqualTo("[(A,1), (BB,2)]\n");
  }

  @Test
  void mistakeInALowerClassIsTheOneReported() {
    String program =
        """
        class Upper {
          Object of(Stream<String> words) {
            return words.map(word -> Lower.of(word)).map(word -> word.strip());
          }
        }
        class Lower {
          static String of(String word) { return 7; }
        }
        """;
    assertThat(kernel.fail(program).marks()).map(mark -> mark.site().line()).containsExactly(7);
  }

  @Test
  void mainThatIsPrivateOrAnEarlierCellsDoesNotRun() {
    assertThat(kernel.print("class First { void main() { IO.println(1); } }")).isEqualTo("1\n");
    assertThat(kernel.print("class Second extends First { String domain; }")).isEmpty();
    assertThat(kernel.print("class Third { private void main() { IO.println(3); } }")).isEmpty();
  }
}
