// Each group of 4 work-items adds up one row of a matrix, in local memory.
// Memory spaces 1 and 3 are global and local.
// The index type keeps its default of 64 bits.
gpu.module @kernels {
  memref.global "private" @partial : memref<4xf32, 3> = uninitialized

  gpu.func @row_sums(%matrix: memref<3x8xf32, 1>, %sums: memref<3xf32, 1>)
      kernel attributes {known_block_size = array<i32: 4, 1, 1>} {
    %partial = memref.get_global @partial : memref<4xf32, 3>
    %row = gpu.block_id x
    %own = gpu.thread_id x
    %width = gpu.block_dim x
    %first = arith.constant 0 : index
    %step = arith.constant 1 : index
    %columns = arith.constant 8 : index
    %zero = arith.constant 0.0 : f32

    %mine = scf.for %column = %own to %columns step %width
        iter_args(%sum = %zero) -> f32 {
      %x = memref.load %matrix[%row, %column] : memref<3x8xf32, 1>
      %next = arith.addf %sum, %x : f32
      scf.yield %next : f32
    }
    memref.store %mine, %partial[%own] : memref<4xf32, 3>
    gpu.barrier

    %leads = arith.cmpi eq, %own, %first : index
    scf.if %leads {
      %all = scf.for %other = %first to %width step %step
          iter_args(%sum = %zero) -> f32 {
        %x = memref.load %partial[%other] : memref<4xf32, 3>
        %next = arith.addf %sum, %x : f32
        scf.yield %next : f32
      }
      memref.store %all, %sums[%row] : memref<3xf32, 1>
    }
    gpu.return
  }
}
