package org.warcline.system.access;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.security.auth.callback.Callback;
import javax.security.auth.login.AppConfigurationEntry;
import org.apache.kafka.common.security.auth.AuthenticateCallbackHandler;
import org.apache.kafka.common.security.oauthbearer.OAuthBearerValidatorCallback;
import org.apache.kafka.common.security.oauthbearer.internals.secured.BasicOAuthBearerToken;

/**
 * Stands in for Amazon MSK in a broker. As IAMOAuthBearerLoginCallbackHandler in aws/aws-msk-iam-auth has it, the token is
 * a signed URL for kafka-cluster:Connect, in Base64. The signature itself is not checked.
 */
public final class MskTokenValidator implements AuthenticateCallbackHandler {
    static final String ACCESS_KEY = "TESTACCESSKEY";

    @Override
    public void configure(Map<String, ?> settings, String mechanism, List<AppConfigurationEntry> jaas) {}

    @Override
    public void handle(Callback[] callbacks) {
        if (callbacks[0] instanceof OAuthBearerValidatorCallback check) {
            String url = URLDecoder.decode(new String(Base64.getUrlDecoder().decode(check.tokenValue()), UTF_8), UTF_8);
            long now = System.currentTimeMillis();
            if (Stream.of("Action=kafka-cluster:Connect", "X-Amz-Credential=" + ACCESS_KEY + "/", "X-Amz-Signature=")
                    .allMatch(url::contains)) {
                check.token(new BasicOAuthBearerToken(check.tokenValue(), Set.of(), now + 900_000, ACCESS_KEY, now));
            } else {
                check.error("invalid_token", null, null);
            }
        }
    }

    @Override
    public void close() {}
}
