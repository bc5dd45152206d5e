package org.warcline.index.console.page;

import org.jspecify.annotations.Nullable;
import org.warcline.api.parameter.InvalidParameterException;

/** Why the value in one field of a form was refused. */
public record FieldError(String field, String message) {
    public static FieldError of(InvalidParameterException wrong) {
        return new FieldError(wrong.parameter(), "This " + wrong.problem() + ".");
    }

    /** Null unless there is an error, and it is of this field. */
    public static @Nullable String messageOf(@Nullable FieldError error, String field) {
        return error != null && error.field.equals(field) ? error.message : null;
    }
}
