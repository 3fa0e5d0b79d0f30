; Memory that starts on a cache line, from `malloc`. Windows has no `aligned_alloc`.
; The address that `malloc` gave is kept just before the memory.

declare ptr @malloc(i64)
declare void @free(ptr)
declare ptr @llvm.ptrmask.p0.i64(ptr, i64)

define ptr @allocate(i32 %size) {
  %wide = zext i32 %size to i64
  %padded = add i64 %wide, 64
  %block = call ptr @malloc(i64 %padded)
  %failed = icmp eq ptr %block, null
  br i1 %failed, label %none, label %align
align:
  %beyond = getelementptr i8, ptr %block, i64 64
  %memory = call ptr @llvm.ptrmask.p0.i64(ptr %beyond, i64 -64)
  %before = getelementptr ptr, ptr %memory, i64 -1
  store ptr %block, ptr %before
  ret ptr %memory
none:
  ret ptr null
}

define void @release(ptr %memory) {
  %before = getelementptr ptr, ptr %memory, i64 -1
  %block = load ptr, ptr %before
  call void @free(ptr %block)
  ret void
}
