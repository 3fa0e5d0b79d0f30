"""The Content-Security-Policy: the page may load its own files, and run one inline script.

WebAssembly needs no exception. It is compiled in a worker, which the page's policy doesn't bind.
"""

import base64
import hashlib

# Some hosts serve the page at /golf without redirecting to /golf/, so that its relative addresses
# miss the folder. This script adds the slash. It is inline because no file can be found until it
# has run. It doesn't redirect, which would never end on a host that redirects /golf/ to /golf.
_ADD_SLASH = (
    r"if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) "
    'history.replaceState(history.state, "", location.href.replace(/[?#]|$/, "/$&"))'
)
# Opened as a file, the page can load no other script, and so has no words of its own.
_SAY_IF_FILE = (
    'if (location.protocol == "file:") onload = () => document.getElementById("talk")'
    '.replaceChildren("This page was opened as a file. Put its folder on a web server instead.")'
)
FIRST_SCRIPT = f"{_SAY_IF_FILE}; {_ADD_SLASH}"
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(FIRST_SCRIPT.encode()).digest()).decode()

CONTENT_POLICY = "; ".join(
    [
        "default-src 'none'",
        f"script-src 'self' 'sha256-{_SCRIPT_HASH}'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "worker-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
    ]
)
