"""The steps of `make engine`: kernel_ir.py, and from what that writes, bitcode.py and wasm.py."""
