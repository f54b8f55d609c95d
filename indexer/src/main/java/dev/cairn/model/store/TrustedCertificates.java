package dev.cairn.model.store;

import com.google.common.base.Suppliers;
import java.util.function.Supplier;
import nl.altindag.ssl.SSLFactory;

/** The authorities that Java trusts, and the system's. An archive's runtime knows nothing of a company's own. */
public final class TrustedCertificates {
    private static final Supplier<SSLFactory> FACTORY = Suppliers.memoize(() -> {
        SSLFactory.Builder builder = SSLFactory.builder().withDefaultTrustMaterial();
        // Whoever names a trust store wants no other.
        return (System.getProperty("javax.net.ssl.trustStore") == null ? builder.withSystemTrustMaterial() : builder)
                .build();
    });

    private TrustedCertificates() {}

    /** The first call reads them. */
    public static SSLFactory tls() {
        return FACTORY.get();
    }
}
