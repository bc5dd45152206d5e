package org.warcline.platform.rights;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A set of {@link Rights} that has a name. */
public enum Role {
    READER(Rights.DESCRIBE, Rights.READ),
    DEPOSITOR(Rights.DESCRIBE, Rights.SUBMIT, Rights.READ_RECEIPTS),
    CURATOR(
            Rights.DESCRIBE,
            Rights.READ,
            Rights.SUBMIT,
            Rights.READ_RECEIPTS,
            Rights.READ_LOG,
            Rights.READ_STATUS,
            Rights.CURATE),
    MIRROR(Rights.DESCRIBE, Rights.READ, Rights.READ_RECEIPTS, Rights.READ_LOG, Rights.COPY),
    ADMIN(
            Rights.DESCRIBE,
            Rights.READ,
            Rights.SUBMIT,
            Rights.READ_RECEIPTS,
            Rights.READ_LOG,
            Rights.READ_STATUS,
            Rights.CURATE,
            Rights.COPY,
            Rights.ADMINISTER);

    private final ImmutableSet<String> rights;

    Role(String... rights) {
        this.rights = ImmutableSet.copyOf(rights);
    }

    public Set<String> rights() {
        return rights;
    }

    public String label() {
        return Ascii.toLowerCase(name());
    }

    /** The roles that have a right, for a message: "curator or admin". */
    public static String having(String right) {
        return Stream.of(values())
                .filter(role -> role.rights.contains(right))
                .map(Role::label)
                .collect(Collectors.joining(", "))
                .replaceFirst(", (\\w+)$", " or $1");
    }
}
