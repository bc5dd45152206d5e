package org.warcline.index.cdx.query;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.BaseEncoding;
import java.util.Optional;
import org.warcline.index.cdx.store.KeyRange;

/** The position at which a listing goes on, in a form that needs no escaping. */
final class ResumeKey {
    private static final BaseEncoding ENCODING = BaseEncoding.base64Url().omitPadding();

    private ResumeKey() {}

    static String of(CdxLine next) {
        return ENCODING.encode(KeyRange.position(next.record()).getBytes(UTF_8));
    }

    static Optional<String> position(String key) {
        return ENCODING.canDecode(key) ? Optional.of(new String(ENCODING.decode(key), UTF_8)) : Optional.empty();
    }
}
