export const ZSTD_PAGE = `<ul>${"<li>Tea</li>".repeat(40)}</ul><p>$1003.50`;
/** What `zstd -c` made of that page. Node 20 cannot write the format. */
export const ZSTD = Buffer.from("KLUv/QRYLQEA8Dx1bD48bGk+VGVhPC9saS91bD48cD4kMTAwMy41MAEA01dLHXPGCxY=", "base64");
