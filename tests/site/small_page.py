"""A page of a few short files, with the real one's layout."""

FILES = {
    "index.html": '<meta content="{{public_url}}">{{release}} {{static}}/a.css\n{{preloads}}',
    "service-worker.js": "{{release}}|{{files}}",
    "manifest.webmanifest": '{"src": "{{static}}/icon.png"}',
    "a.css": "a{color:red}" * 100,
    "icon.png": "png",
    "icon.svg": "<svg/>",
    "js/main.js": "say('{{release}} is filled in templates alone');",
    "js/views/table.js": "export{};",
    "js/.#main.js": "an editor's dropping",
    "worker/engine.wasm": "\0asm" * 200,
    "worker/worker.js": "onmessage=think;",
}
STATIC = [
    "a.css",
    "icon.png",
    "icon.svg",
    "js/main.js",
    "js/views/table.js",
    "worker/engine.wasm",
    "worker/worker.js",
]


def small_page(folder):
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def contents(folder):
    """Every file under a folder, by its path from there."""
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}
