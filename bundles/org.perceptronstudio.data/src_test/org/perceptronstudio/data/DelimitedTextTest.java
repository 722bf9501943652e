package org.perceptronstudio.data;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.perceptronstudio.data.Fixtures.assertMentions;
import static org.perceptronstudio.data.Fixtures.assertRefused;
import static org.perceptronstudio.data.Fixtures.read;
import static org.perceptronstudio.data.Fixtures.show;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** In the tables below, "~" stands for a line break. */
class DelimitedTextTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      a,b~1,2~3,4                                 => a:N=1|3 b:N=2|4
      0,0~0,1                                     => column1:N=0|0 column2:N=0|1
      1,5;2,5~3,5;4                               => column1:N=1.5|3.5 column2:N=2.5|4
      x~1,5~2,25                                  => x:N=1.5|2.25
      x~New York~Rome~Rome                        => x:C=New York|Rome|Rome
      sep=;~a;b~1;2                               => a:N=1 b:N=2
      Report,~,~a,b~(kg),(m)~1,2~a,b~3,4~,        => a:N=1|3 b:N=2|4
      `# x y~1 2~3   4`                           => x:N=1|3 y:N=2|4
      `#,kind~1,a~2,a`                            => #:N=1|2 kind:C=a|a
      a,b~r1,1,2~r2,3,4                           => column1:C=r1|r2 a:N=1|3 b:N=2|4
      ,a~0,5~1,6                                  => column1:N=0|1 a:N=5|6
      land,2019,2020~x,1,2~y,4,3                  => land:C=x|y 2019:N=1|4 2020:N=2|3
      hot,no~cold,yes~hot,yes~cold,no             => column1:C=hot|cold|hot|cold column2:C=no|yes|yes|no
      a,,a,~1,,2,~3,,4,                           => a:N=1|3 a_2:N=2|4
      a, b~1, "x, y"~2, X                         => a:N=1|2 b:C=x, y|X
      k,n~a,1~a,2~Total,3                         => k:C=a|a n:N=1|2
      k,n~Total,3~a,1~Total,2                     => k:C=Total|a|Total n:N=3|1|2
      a;b;c~12%;$1,200.5;\u22123~7 %;$4;(2)        => a:N=12|7 b:N=1200.5|4 c:N=-3|-2
      a;b~1.234;0,5~12;1 000,5                    => a:N=1234|12 b:N=0.5|1000.5
      a,b,c,d~1,None,+,x~None,Some,-,-~2,NA,+,X   => a:N=1||2 b:C=None|Some| c:C=+|-|+ d:C=x||x
      d,n~1/2/2024,1~13/2/2024 6:30 PM,2          => d:D=2024-02-01|2024-02-13 18:30 n:N=1|2
      d,n~31 Jan 2024,1~2024-02-01T01:00+01:00,2  => d:D=2024-01-31|2024-02-01 n:N=1|2
      doors~2~4~more~2~4~more~2                   => doors:C=2|4|more|2|4|more|2
      """)
  void readsFilesAsSaved(String text, String table, @TempDir Path folder) throws IOException {
    assertEquals(table, show(read(folder, text.replace('~', '\n'))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
      ``                       => is empty
      a,b                      => no rows of data
      a,b~1,2~3~4,5            => row 3: the row has 1 cell
      a,b~1,2~~3,4,5~6,7       => row 4: the row has 3 cells
      a,b~1,x~2,"y~3,z         => row 3: the quote that opens column 2 is never closed
      a,b~1,"x"y~2,z           => row 2: text follows a closing quote
      {"a": 1}                 => JSON
      """)
  void refusesBrokenFiles(String text, String message, @TempDir Path folder) {
    assertRefused(() -> read(folder, text.replace('~', '\n')), "data.csv", message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      textBlock =
          """
      a;b~1,234;1~2,500;2 => --decimal    => decimal=comma => a:N=1.234|2.5 b:N=1|2
      a~01/02/2024        => --date-order => dateOrder=mdy => a:D=2024-01-02
      a~1~oops~3          => row 3, column "a": "oops" => missing=OOPS => a:N=1||3
      a~1~inf~3           => "inf" is not a number => missing=inf => a:N=1||3
      """)
  void problemsNameWhatSettlesThem(
      String text, String problem, String setting, String settled, @TempDir Path folder)
      throws IOException {
    assertMentions(
        read(folder, text.replace('~', '\n')).columns().get(0).problem().orElseThrow(), problem);
    Table table = read(folder, text.replace('~', '\n'), setting);
    assertEquals(settled, show(table));
    assertEquals(Optional.empty(), table.columns().get(0).problem());
  }

  @Test
  void lateCellsSettleEarlyOnes(@TempDir Path folder) throws IOException {
    Table table = read(folder, "d;x\n" + "01/02/2024;1,500\n".repeat(9000) + "01/13/2024;0,5\n");
    assertEquals("2024-01-02", table.columns().get(0).text(0));
    assertEquals(1.5, table.columns().get(1).value(0));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "windows-1252"})
  void accentsSurviveHoweverLate(String charset, @TempDir Path folder) throws IOException {
    for (int rows : new int[] {1, 50_000}) {
      Path file =
          Files.writeString(
              folder.resolve("late.csv"),
              "n,k\n" + "1,tea\n".repeat(rows) + "2,caf\u00e9\n",
              Charset.forName(charset));
      assertEquals(List.of("tea", "caf\u00e9"), read(file).columns().get(1).labels());
    }
  }

  @Test
  void settingsOverrideDetection(@TempDir Path folder) throws IOException {
    assertEquals(
        "1:N=3 2:N=",
        show(read(folder, "1:2\n3:-200.0\n", "header=yes", "separator=:", "missing=-200")));
    assertEquals("column1:C=a|b", show(read(folder, "a\nb\n", "header=no")));
    assertRefused(() -> read(folder, "a\n1\n", "decimal=dot"), "--decimal", "point or comma");
  }
}
