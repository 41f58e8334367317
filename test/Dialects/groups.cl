// The group functions give the same results by each road: from OpenCL C, from
// SPIR-V, and in the spelling that the translator has for SPIR-V in IR.
// REQUIRES: clang-15, llvm-spirv-15
// DEFINE: %{run} = k --global 24 --local 24 out=zeros:24 in=range:64 \
// DEFINE:   --print out | FileCheck %s
// RUN: gen-run -cl-std=CL3.0 %s %{run}
// RUN: clang-15 -Xclang -no-opaque-pointers -target spir64 -cl-std=CL2.0 \
// RUN:   -cl-kernel-arg-info -cl-no-stdinc -Xclang -finclude-default-header \
// RUN:   -O0 -emit-llvm -c %s -o %t.bc
// RUN: llvm-spirv-15 --spirv-ext=+all %t.bc -o %t.spv
// RUN: gen-run %t.spv %{run}
// RUN: llvm-spirv-15 -r --spirv-target-env=SPV-IR %t.spv -o %t.friendly.bc
// RUN: gen-run %t.friendly.bc %{run}

// Each work-item sets a bit for each wrong answer.
// CHECK: out: {{(0 ){23}0$}}

#define EXPECT(Condition) Wrong = 2 * Wrong + !(Condition)

__attribute__((intel_reqd_sub_group_size(8))) kernel void
k(global uint *out, global uint *in) {
  uint Id = get_local_id(0), Lane = Id % 8, First = Id - Lane, Wrong = 0;
  int Below = Lane - 4;
  EXPECT(get_sub_group_local_id() == Lane && get_sub_group_id() == Id / 8);
  EXPECT(get_sub_group_size() + get_max_sub_group_size() == 16);
  EXPECT(get_num_sub_groups() * get_enqueued_num_sub_groups() == 9);
  EXPECT(get_sub_group_gt_mask().x == (0xfe << Lane & 0xff));
  EXPECT(sub_group_any(Lane == 3));
  EXPECT(!sub_group_all(Lane));
  EXPECT(sub_group_broadcast((long)Id, 5) == First + 5);
  EXPECT(sub_group_reduce_min(Below) == -4);
  EXPECT(sub_group_reduce_min((uint)Below) == 0);
  EXPECT(sub_group_scan_inclusive_add(1.0f) == Lane + 1);
  EXPECT(sub_group_scan_exclusive_add(1) == Lane);
  EXPECT(sub_group_shuffle_xor(Id, 3) == (Id ^ 3));
  EXPECT(sub_group_clustered_reduce_max(Below, 4) == (Lane < 4 ? -1 : 3));
  EXPECT(intel_sub_group_shuffle_down((uint2)Id, (uint2)Id + 8, 3).y == Id + 3);
  EXPECT(intel_sub_group_block_read2(in + First).y == Id + 8);
  EXPECT(work_group_broadcast(Id, 17) == 17);
  EXPECT(work_group_scan_inclusive_add(1) == Id + 1);
  EXPECT(work_group_any(Id == 23));
  sub_group_barrier(CLK_LOCAL_MEM_FENCE);
  if (Lane % 3 == 1) {
    uint4 Enabled = sub_group_ballot(1);
    EXPECT(Enabled.x == 0x92);
    EXPECT(sub_group_ballot_exclusive_scan(Enabled) == Lane / 3);
    EXPECT(sub_group_ballot_find_msb(Enabled) == 7);
    EXPECT(!sub_group_elect() == (Lane != 1));
    EXPECT(sub_group_broadcast_first(Id) == First + 1);
    EXPECT(sub_group_non_uniform_reduce_mul(Lane) == 28);
    EXPECT(sub_group_non_uniform_reduce_logical_xor(1));
    EXPECT(sub_group_non_uniform_all_equal(First));
  }
  intel_sub_group_block_write(out + First, Wrong);
}
