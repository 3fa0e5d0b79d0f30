; All that the kernels need of Numba's runtime: memory for arrays.
; page/worker/instance.js supplies `allocate` and `release`.

declare ptr @allocate(i32)
declare void @release(ptr)

; An array's header: its count of references, two fields for a destructor, its items and its size.
%Header = type {i64, ptr, ptr, ptr, i64}

define ptr @NRT_MemInfo_alloc_aligned(i64 %size, i32 %alignment) noinline {
  %bytes = trunc i64 %size to i32
  %with_header = add i32 %bytes, 64
  %header = call ptr @allocate(i32 %with_header)
  store i64 1, ptr %header
  %items = getelementptr i8, ptr %header, i32 64
  %field = getelementptr %Header, ptr %header, i32 0, i32 3
  store ptr %items, ptr %field
  ret ptr %header
}

define void @NRT_MemInfo_call_dtor(ptr %header) {
  call void @release(ptr %header)
  ret void
}

; Stands in for the multiplication with which Numba checks an array's size for overflow. That would
; need a library for 128-bit numbers, and the kernels' arrays are all of bounded size.
define {i64, i1} @unchecked_product(i64 %a, i64 %b) {
  %product = mul i64 %a, %b
  %pair = insertvalue {i64, i1} zeroinitializer, i64 %product, 0
  ret {i64, i1} %pair
}
