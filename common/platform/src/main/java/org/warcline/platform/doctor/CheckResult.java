package org.warcline.platform.doctor;

import com.google.common.base.Ascii;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.warcline.archive.Failures;

/**
 * The result of one check.
 *
 * @param remedy null if all is well
 */
public record CheckResult(
        Grade grade,
        String subject,
        String finding,
        @Nullable String remedy) {
    public enum Grade {
        OK,
        /** It works, but costs something or limits a feature. */
        WARNING,
        /** Files can be lost, or work stops. */
        PROBLEM
    }

    public static CheckResult ok(String subject, String finding) {
        return new CheckResult(Grade.OK, subject, finding, null);
    }

    public static CheckResult warning(String subject, String finding, String remedy) {
        return new CheckResult(Grade.WARNING, subject, finding, remedy);
    }

    public static CheckResult problem(String subject, String finding, String remedy) {
        return new CheckResult(Grade.PROBLEM, subject, finding, remedy);
    }

    public static CheckResult failed(String subject, Throwable failure, String remedy) {
        return problem(subject, Failures.describe(failure).replaceFirst("\\.?$", "."), remedy);
    }

    public static boolean anyProblem(List<CheckResult> all) {
        return all.stream().anyMatch(one -> one.grade == Grade.PROBLEM);
    }

    public String line() {
        return "%-8s %s: %s%s"
                .formatted(Ascii.toLowerCase(grade.name()), subject, finding, remedy == null ? "" : " " + remedy);
    }
}
