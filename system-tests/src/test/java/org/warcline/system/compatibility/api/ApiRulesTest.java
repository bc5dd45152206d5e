package org.warcline.system.compatibility.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Compiles each type before and after a change. */
class ApiRulesTest {
    /** The type before, the type after, and how the report of the break ends, if it is one. */
    private static final String CHANGES = """
            public class T { public void a() {} }   | public class T { public void a() {} public void b() {} }      | none
            public class T { protected void a() {} } | public class T { public void a() {} }                        | none
            public class T { public void a() {} }   | public class T extends U {} class U { public void a() {} }    | none
            public class T { public void a() {} }   | public class T { public void a() throws RuntimeException {} } | none
            public interface T { void a(); }        | public interface T { void a(); default void b() {} }          | none
            public record T(int a) {}               | public record T(int a, int b) { public T(int a) { this(a, 0); } } | none
            public enum T { A }                     | public enum T { B {}, A }                                     | none
            public record T(int a) {}               | public record T(int a, int b) {}          | new(int) is gone, or has another signature
            public enum T { A, B }                  | public enum T { A }                       | B is gone, or has another signature
            public class T {}                       | class U {}                                | is gone
            public class T {}                       | class T {}                                | is no longer public
            public class T {}                       | public final class T {}                   | has become final
            public class T {}                       | public abstract class T {}                | has become abstract
            public interface T {}                   | public sealed interface T { record U() implements T {} } | has become sealed
            public class T implements Cloneable {}  | public class T {}                         | Cloneable is gone, or has another signature
            public class T { public int a; }        | public class T { public final int a = 1; } | int a has become final
            public class T { public void a() {} }   | public class T { protected void a() {} }  | a() is no longer public
            public class T { public void a() {} }   | public class T { public final void a() {} } | a() has become final
            public class T { public void a() {} }   | public class T { public static void a() {} } | a() has become static
            public class T { public void a() {} }   | public class T { public int a() { return 0; } } | a() is gone, or has another signature
            public class T { public void a() {} }   | public class T { public void a() throws Exception {} } | a() is gone, or has another signature
            public class T { public Class<Long> a; } | public class T { public Class<Byte> a; } | a is gone, or has another signature
            public interface T { void a(); }        | public interface T { void a(); void b(); } | b() is new and abstract
            public interface T {}                   | public interface T extends Runnable {}    | run() is new and abstract
            public interface T { default void a() {} } | public interface T { void a(); }       | a() has become abstract
            """;

    @Test
    void additionsPassAndEachKindOfBreakIsNamed(@TempDir Path folder) throws Exception {
        List<String[]> changes =
                CHANGES.lines().map(line -> line.split(" *\\| ")).toList();
        try (URLClassLoader before = compile(folder.resolve("before"), changes, 0);
                URLClassLoader after = compile(folder.resolve("after"), changes, 1)) {
            for (int i = 0; i < changes.size(); i++) {
                String[] change = changes.get(i);
                String listing =
                        ApiType.briefly(before.loadClass("p" + i + ".T")).toString();
                List<String> breaks = ApiRules.breaks(ApiType.parse(listing).get(0), after);
                if (change[2].equals("none")) {
                    assertThat(breaks).as(change[1]).isEmpty();
                } else {
                    assertThat(breaks).as(change[1]).singleElement().asString().endsWith(change[2]);
                }
            }
        }
    }

    private static URLClassLoader compile(Path folder, List<String[]> changes, int column) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("-proc:none", "-cp", folder.toString()));
        for (int i = 0; i < changes.size(); i++) {
            Path source = Files.createDirectories(folder.resolve("p" + i)).resolve("T.java");
            arguments.add(Files.writeString(source, "package p" + i + "; " + changes.get(i)[column])
                    .toString());
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        return new URLClassLoader(new URL[] {folder.toUri().toURL()});
    }
}
