// A SYCL kernel: a lambda that captures two pointers, in a structure.

[[clang::sycl_external]] unsigned long __spirv_BuiltInGlobalInvocationId(int);

// The host's side, which Clang 23 wants even for the device.
template <typename Name, typename Body>
void sycl_kernel_launch(const char *, Body) {}

template <typename Name, typename Body>
[[clang::sycl_kernel_entry_point(Name)]] void parallelFor(Body Run) {
  Run(__spirv_BuiltInGlobalInvocationId(0));
}

struct Scale;

void scale(const int *In, long Factor, int *Out) {
  parallelFor<Scale>(
      [In, Factor, Out](unsigned long I) { Out[I] = In[I] * Factor; });
}
