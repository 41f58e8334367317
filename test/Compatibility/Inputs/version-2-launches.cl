// gen-cc -cl-std=CL3.0
kernel __attribute__((reqd_work_group_size(1, 1, 1))) void
pixels(global int *out, read_write image2d_t image) {
  write_imagef(image, (int2)(1, 0), 2 * read_imagef(image, (int2)(0, 1)));
  atomic_work_item_fence(CLK_IMAGE_MEM_FENCE, memory_order_acq_rel,
                         memory_scope_work_item);
  out[0] = read_imagef(image, (int2)(1, 0)).x;
}

kernel void uneven(global int *out) {
  out[get_global_id(0)] = 10 * get_enqueued_local_size(0) + get_local_size(0);
}

kernel __attribute__((intel_reqd_sub_group_size(8))) void
sub_groups(global int *out) {
  int sum = sub_group_reduce_add((int)get_global_id(0));
  if (get_sub_group_local_id() == 0)
    out[get_sub_group_id()] = sum;
}
