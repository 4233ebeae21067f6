package org.loopspec.browser;

/**
 * Where a realm's document or script came from.
 *
 * @param base what relative addresses are resolved against, which a blank page takes from its creator
 */
public record Address(String url, String base, String origin) {
    public static final String BLANK = "about:blank";

    /** That of a document that belongs to its creator, such as a blank or {@code srcdoc} one. */
    public Address inheritedBy(String otherUrl) {
        return new Address(otherUrl, base, origin);
    }
}
