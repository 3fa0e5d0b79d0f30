"""The Content-Security-Policy: the page may load its own files, and nothing else.

WebAssembly needs no exception. It is compiled in a worker, which the page's policy doesn't bind.
"""

CONTENT_POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
)
