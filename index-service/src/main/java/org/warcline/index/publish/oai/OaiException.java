package org.warcline.index.publish.oai;

import com.google.common.base.CaseFormat;

/** An error that OAI-PMH has a code for. It is answered with status 200. */
final class OaiException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    enum Code {
        BAD_ARGUMENT,
        BAD_RESUMPTION_TOKEN,
        BAD_VERB,
        CANNOT_DISSEMINATE_FORMAT,
        ID_DOES_NOT_EXIST,
        NO_RECORDS_MATCH,
        NO_METADATA_FORMATS,
        NO_SET_HIERARCHY;

        String label() {
            return CaseFormat.UPPER_UNDERSCORE.to(CaseFormat.LOWER_CAMEL, name());
        }
    }

    private final Code code;

    OaiException(Code code, String message) {
        super(message);
        this.code = code;
    }

    Code code() {
        return code;
    }
}
