; All that the kernels need of Numba's runtime: memory for arrays.
; `allocate` and `release` are in allocator.ll or, for the page, in page/worker/instance.js.

declare ptr @allocate(i32)
declare void @release(ptr)

; An array's header: its count of references, two fields for a destructor, its items and its size.
%Header = type {i64, ptr, ptr, ptr, i64}

; Null if there is no memory, which makes the entry point fail.
define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) noinline {
  %bytes = trunc i64 %size to i32
  %with_header = add i32 %bytes, 64
  %header = call ptr @allocate(i32 %with_header)
  %failed = icmp eq ptr %header, null
  br i1 %failed, label %end, label %fill
fill:
  store i64 1, ptr %header
  %items = getelementptr i8, ptr %header, i32 64
  %field = getelementptr %Header, ptr %header, i32 0, i32 3
  store ptr %items, ptr %field
  br label %end
end:
  ret ptr %header
}

; These two replace Numba's own, which are atomic. No array that a kernel makes leaves its thread.
; The caller's arrays have no header.
define void @NRT_incref(ptr %header) noinline {
  %callers = icmp eq ptr %header, null
  br i1 %callers, label %end, label %count
count:
  %before = load i64, ptr %header
  %after = add i64 %before, 1
  store i64 %after, ptr %header
  br label %end
end:
  ret void
}

define void @NRT_decref(ptr %header) noinline {
  %callers = icmp eq ptr %header, null
  br i1 %callers, label %end, label %count
count:
  %before = load i64, ptr %header
  %after = sub i64 %before, 1
  store i64 %after, ptr %header
  %unused = icmp eq i64 %after, 0
  br i1 %unused, label %free, label %end
free:
  call void @release(ptr %header)
  br label %end
end:
  ret void
}

; Stands in for the multiplication with which Numba checks an array's size for overflow. That would
; need a library for 128-bit numbers, and the kernels' arrays are all of bounded size.
define {i64, i1} @unchecked_product(i64 %a, i64 %b) {
  %product = mul i64 %a, %b
  %pair = insertvalue {i64, i1} zeroinitializer, i64 %product, 0
  ret {i64, i1} %pair
}
